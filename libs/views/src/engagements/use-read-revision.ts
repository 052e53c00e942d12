import type { Program } from "@ronda/contract";
import { useState } from "react";

/**
 * The revision that a dialog opened on, whatever loads behind it. After a
 * refusal the reader has been told to look again, so the latest one counts.
 */
export function useReadRevision({ revision }: Program) {
  const [read, setRead] = useState<number | undefined>(revision);
  return { revision: read ?? revision, refused: () => setRead(undefined) };
}
