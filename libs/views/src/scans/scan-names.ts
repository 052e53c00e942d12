import type { Scan } from "@ronda/contract";
import {
  SCAN_ENGINE_LABELS,
  SCAN_FORMAT_LABELS,
  SCAN_KIND_LABELS,
  type Language,
} from "@ronda/domain";

export const scanTitle = (scan: Scan) => scan.file_name ?? scan.target ?? "";

/** Its engine, or that it is an import, and of what format. */
export function scanSource(
  { engine, format }: Pick<Scan, "engine"> & Partial<Pick<Scan, "format">>,
  language: Language,
) {
  if (engine) return SCAN_ENGINE_LABELS[engine][language];
  const kind = SCAN_KIND_LABELS.import[language];
  return format ? `${kind} (${SCAN_FORMAT_LABELS[format]})` : kind;
}
