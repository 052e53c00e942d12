import {
  rewardLimit,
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
  const otherwise = score === null ? "needsScore" : "estimate";
  return rewardLimit(program, scope, score) ?? otherwise;
}
