import type { EngagementFields, Program } from "@ronda/contract";
import { jakartaDayOf } from "./days";

export const BLANK_PLAN: Plan = {
  methodology: "",
  start_date: null,
  end_date: null,
  duration_in_days: null,
  duration_in_hours: null,
};

/** What an assessment has besides its terms. A bounty's is blank. */
export type Plan = Pick<
  EngagementFields,
  | "methodology"
  | "start_date"
  | "end_date"
  | "duration_in_days"
  | "duration_in_hours"
>;

export function planOf(program: Program): Plan {
  const { started_at, expired_at } = program;
  return {
    methodology: program.methodology ?? "",
    start_date: started_at && jakartaDayOf(started_at),
    end_date: expired_at && jakartaDayOf(expired_at),
    duration_in_days: program.duration_in_days,
    duration_in_hours: program.duration_in_hours,
  };
}

export function changedPlan(before: Plan, after: Plan): (keyof Plan)[] {
  const names = Object.keys(BLANK_PLAN) as (keyof Plan)[];
  return names.filter((name) => before[name] !== after[name]);
}
