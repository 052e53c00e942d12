import type { ProgramType } from "./program";
import { SCORE_RANGES, SEVERITY_BANDS, type SeverityBand } from "./severity";

const MAX_BOUNTY_POINT = 25;

export interface PricedProgram {
  type: ProgramType;
  base_price: number;
}

export interface PricedScope {
  base_price: number | null;
  is_bounty_eligible: boolean;
  min_cvss_score: number;
  max_severity: SeverityBand | null;
}

/** The terms of a scope that says nothing of its own. */
export const PLAIN_SCOPE: PricedScope = {
  base_price: null,
  is_bounty_eligible: true,
  min_cvss_score: SCORE_RANGES.low.min,
  max_severity: null,
};

// Scores have one decimal, so in tenths all that follows is exact.
const tenthsOf = (score: number) => Math.round(score * 10);

export function basePriceOf(
  program: PricedProgram,
  scope: PricedScope,
): number {
  if (program.type !== "bbp" || !scope.is_bounty_eligible) return 0;
  return scope.base_price ?? program.base_price;
}

/** The highest score that a scope pays for. */
export function capOf(scope: PricedScope): number {
  return SCORE_RANGES[scope.max_severity ?? "critical"].max;
}

/** Why a score earns less on this scope than the formula alone would give. */
export function rewardLimit(
  program: PricedProgram,
  scope: PricedScope,
  score: number | null,
) {
  if (!basePriceOf(program, scope)) return "scopePaysNothing";
  if (score === null) return null;
  if (score < scope.min_cvss_score) return "underMinimum";
  return score > capOf(scope) ? "capped" : null;
}

/** 25 × base price × score / 10, rounded half up to a whole rupiah. */
export function rewardFor(
  program: PricedProgram,
  scope: PricedScope,
  score: number | null,
): number {
  if (score === null || score < scope.min_cvss_score) return 0;
  const hundredths =
    MAX_BOUNTY_POINT *
    basePriceOf(program, scope) *
    tenthsOf(Math.min(score, capOf(scope)));
  return Math.floor((hundredths + 50) / 100);
}

/** Points as the ledger keeps them: a whole number of hundredths. */
export function pointHundredthsFor(score: number | null): number {
  return MAX_BOUNTY_POINT * tenthsOf(score ?? 0);
}

/** Score × 25 / 10. */
export function pointsFor(score: number | null): number {
  return pointHundredthsFor(score) / 100;
}

export interface RewardBand {
  severity: SeverityBand;
  min_score: number;
  max_score: number;
  min_reward: number;
  max_reward: number;
  min_points: number;
  max_points: number;
  /** The band lies under the scope's minimum score. */
  is_below_minimum: boolean;
}

export function rewardTable(
  program: PricedProgram,
  scope: PricedScope = PLAIN_SCOPE,
): RewardBand[] {
  return SEVERITY_BANDS.map((severity) => {
    const { min, max } = SCORE_RANGES[severity];
    return {
      severity,
      min_score: min,
      max_score: max,
      min_reward: rewardFor(program, scope, min),
      max_reward: rewardFor(program, scope, max),
      min_points: pointsFor(min),
      max_points: pointsFor(max),
      is_below_minimum: min < scope.min_cvss_score,
    };
  });
}

/** The least and most that any scope pays, or null if none pays. */
export function rewardRange(
  program: PricedProgram,
  scopes: PricedScope[],
  severity?: SeverityBand,
): { min: number; max: number } | null {
  const paying = scopes
    .flatMap((scope) => rewardTable(program, scope))
    .filter((band) => band.max_reward > 0)
    .filter((band) => !severity || band.severity === severity);
  if (!paying.length) return null;
  return {
    min: Math.min(...paying.map((band) => band.min_reward)),
    max: Math.max(...paying.map((band) => band.max_reward)),
  };
}
