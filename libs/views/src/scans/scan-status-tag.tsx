import type { Scan } from "@ronda/contract";
import { SCAN_STATUS_LABELS, type ScanStatus } from "@ronda/domain";
import { Tag, useLanguage, type Tone } from "@ronda/ui";
import { useTexts } from "./texts";

const TONES: Record<ScanStatus, Tone> = {
  queued: "warning",
  running: "info",
  done: "success",
  failed: "error",
};

interface ScanStatusTagProps {
  scan: Pick<Scan, "status" | "is_cancelled"> & { progress?: number };
}

export function ScanStatusTag({ scan }: ScanStatusTagProps) {
  const { status, is_cancelled, progress } = scan;
  const t = useTexts();
  const label = SCAN_STATUS_LABELS[status][useLanguage()];

  if (is_cancelled) return <Tag dot>{t("cancelled")}</Tag>;
  return (
    <Tag dot tone={TONES[status]}>
      {status === "running" && progress ? `${label} ${progress}%` : label}
    </Tag>
  );
}
