import {
  basePriceOf,
  SCORE_RANGES,
  type PricedProgram,
  type PricedScope,
} from "@ronda/domain";

/** What most needs saying about the reward shown, as the key of its text. */
export function rewardNote(
  program: PricedProgram,
  scope: PricedScope | undefined,
  score: number | null,
) {
  if (program.type !== "bbp") return "programPaysNothing";
  if (!scope) return "needsScope";
  if (!basePriceOf(program, scope)) return "scopePaysNothing";
  if (score === null) return "needsScore";
  if (score < scope.min_cvss_score) return "underMinimum";
  if (scope.max_severity && score > SCORE_RANGES[scope.max_severity].max) {
    return "capped";
  }
  return "estimate";
}
