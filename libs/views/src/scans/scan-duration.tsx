import type { Scan } from "@ronda/contract";
import { NoValue, useLanguage } from "@ronda/ui";
import { formatElapsed } from "../programs/detail/format-elapsed";

export function ScanDuration(scan: Pick<Scan, "started_at" | "finished_at">) {
  const language = useLanguage();
  if (!scan.started_at || !scan.finished_at) return <NoValue />;
  const ms = Date.parse(scan.finished_at) - Date.parse(scan.started_at);
  const seconds = Math.max(1, Math.round(ms / 1000));

  return (
    <span style={{ whiteSpace: "nowrap" }}>
      {seconds < 60
        ? seconds.toLocaleString(language, {
            style: "unit",
            unit: "second",
            unitDisplay: "long",
          })
        : formatElapsed(seconds, language)}
    </span>
  );
}
