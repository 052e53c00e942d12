import { SIGNED_URL_SECONDS } from "@ronda/contract";
import { useEffect, useState } from "react";
import { useRevealKyc } from "../endpoints";

/** A little less than the document's address lasts. */
const SHOWN_MS = (SIGNED_URL_SECONDS - 10) * 1000;

/** A check's whole number and document, held only while they are on screen. */
export function usePapers(id: string) {
  const [revealKyc, { data: papers, isLoading, reset }] = useRevealKyc();
  const [wereSeen, setSeen] = useState(false);

  useEffect(() => {
    if (!papers) return;
    const timer = setTimeout(reset, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [papers, reset]);

  async function reveal() {
    const { error } = await revealKyc({ params: { id } });
    if (!error) setSeen(true);
  }

  return { papers, wereSeen, isLoading, reveal, hide: reset };
}
