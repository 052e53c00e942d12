import Check from "@mui/icons-material/CheckRounded";
import Copy from "@mui/icons-material/ContentCopyRounded";
import Button, { type ButtonProps } from "@mui/material/Button";
import { useEffect, useState } from "react";
import { useTexts } from "./texts";

const OUTCOME_MS = 2500;

interface CopyButtonProps extends Pick<ButtonProps, "size" | "variant" | "sx"> {
  text: string;
  /** Says what is copied, where "Copy" would not. */
  label?: string;
}

export function CopyButton({ text, label, ...button }: CopyButtonProps) {
  const t = useTexts();
  const [outcome, setOutcome] = useState<"copied" | "copyFailed">();

  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => setOutcome(undefined), OUTCOME_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
    } catch {
      // Refused by the reader, or absent on a page served over plain HTTP.
      setOutcome("copyFailed");
    }
  }

  return (
    <Button
      variant="outlined"
      startIcon={outcome === "copied" ? <Check /> : <Copy />}
      onClick={copy}
      {...button}
    >
      <span aria-live="polite" style={{ whiteSpace: "nowrap" }}>
        {outcome ? t(outcome) : (label ?? t("copy"))}
      </span>
    </Button>
  );
}
