import type { WriteUpRow } from "@ronda/contract";
import { WEAKNESSES, type Language } from "@ronda/domain";
import { SeverityTag } from "@ronda/ui";

export const WRITE_UP_PARTS = ["content", "impact", "remediation"] as const;

export function weaknessCaption(weakness: string, language: Language): string {
  const name = WEAKNESSES[weakness]?.[language];
  return name ? `${weakness} · ${name}` : weakness;
}

/** Nothing for a write-up with no vector, which does not make it informational. */
export function SuggestedSeverity({ writeUp }: { writeUp: WriteUpRow }) {
  const { severity, cvss_score: score } = writeUp;
  return score !== null && <SeverityTag severity={severity} score={score} />;
}
