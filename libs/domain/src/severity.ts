import type { Localized } from "./language";

/** The severities that have a range of scores, lowest first. */
export const SEVERITY_BANDS = ["low", "medium", "high", "critical"] as const;
export type SeverityBand = (typeof SEVERITY_BANDS)[number];

export const SEVERITIES = ["informational", "none", ...SEVERITY_BANDS] as const;
export type Severity = (typeof SEVERITIES)[number];

export const SCORE_RANGES: Record<SeverityBand, { min: number; max: number }> =
  {
    low: { min: 0.1, max: 3.9 },
    medium: { min: 4, max: 6.9 },
    high: { min: 7, max: 8.9 },
    critical: { min: 9, max: 10 },
  };

export const SEVERITY_LABELS: Record<Severity, Localized> = {
  informational: { en: "Informational", id: "Informasional" },
  none: { en: "None", id: "Nihil" },
  low: { en: "Low", id: "Rendah" },
  medium: { en: "Medium", id: "Sedang" },
  high: { en: "High", id: "Tinggi" },
  critical: { en: "Critical", id: "Kritis" },
};

/** A finding with no vector has no score, which is not a score of 0. */
export function severityOf(score: number | null): Severity {
  if (score === null) return "informational";
  return (
    SEVERITY_BANDS.findLast((band) => score >= SCORE_RANGES[band].min) ?? "none"
  );
}
