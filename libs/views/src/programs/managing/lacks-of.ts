import {
  missingToPublish,
  missingToStart,
  type Program,
} from "@ronda/contract";
import { isAssessment } from "@ronda/domain";
import { planOf } from "../plan-of";
import { termsOf } from "../terms-of";

const LACKS = [
  "policy",
  "scopes",
  "base_price",
  "methodology",
  "start_date",
  "end_date",
  "duration_in_days",
  "duration_in_hours",
] as const;

/** What a draft needs before this reader can send it for review. */
export function lacksOf(program: Program) {
  if (!program.allowed_actions.includes("request_review")) return [];
  const missingIn = isAssessment(program.type)
    ? missingToStart
    : missingToPublish;
  const missing = missingIn(program.type, {
    ...termsOf(program),
    ...planOf(program),
  });
  return LACKS.filter((name) => missing.some(({ path }) => path[0] === name));
}
