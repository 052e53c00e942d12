import {
  ENGAGEMENT_LIMITS as LIMITS,
  isBlank,
  type ProgramType,
  type RichText,
} from "@ronda/domain";
import { z } from "zod";
import { oneLine } from "./account-fields";
import { Day, REQUIRED } from "./fields";
import {
  ExclusionInput,
  TermsFields,
  type TermsProblem,
} from "./program-terms";

export const EngagementFields = TermsFields.pick({
  name: true,
  about: true,
  policy: true,
  scope: true,
  exclusions: true,
  requires_kyc: true,
  confidentiality: true,
}).extend({
  scopes: z
    .array(ExclusionInput)
    .max(LIMITS.targets)
    .default([])
    .describe("The targets."),
  methodology: oneLine(200).default(""),
  start_date: Day.nullable().default(null).describe("In Jakarta."),
  end_date: Day.nullable().default(null),
  duration_in_days: z
    .int()
    .min(1)
    .max(LIMITS.days)
    .nullable()
    .default(null)
    .describe("Of work. pva and ppp use as many days of credit."),
  duration_in_hours: z
    .int()
    .min(1)
    .max(LIMITS.days * LIMITS.hoursADay)
    .nullable()
    .default(null)
    .describe("In all."),
});
export type EngagementFields = z.output<typeof EngagementFields>;

type Schedule = Pick<
  EngagementFields,
  "start_date" | "end_date" | "duration_in_days" | "duration_in_hours"
>;

/** What not even a draft may hold. */
export function scheduleProblems(schedule: Schedule): TermsProblem[] {
  const {
    start_date: start,
    end_date: end,
    duration_in_days: days,
    duration_in_hours: hours,
  } = schedule;
  const problems: TermsProblem[] = [];
  if (start && end && end < start) {
    problems.push({
      path: ["end_date"],
      text: {
        en: "It ends before it begins.",
        id: "Tanggal selesai mendahului tanggal mulai.",
      },
    });
  }
  if (days && hours && (hours < days || hours > days * LIMITS.hoursADay)) {
    problems.push({
      path: ["duration_in_hours"],
      text: {
        en: `Give the hours in all: from ${days} to ${days * LIMITS.hoursADay} for these days.`,
        id: `Isi jumlah seluruh jam: ${days} sampai ${days * LIMITS.hoursADay} untuk jumlah hari ini.`,
      },
    });
  }
  return problems;
}

/** What a draft may lack, and an engagement that is submitted may not. */
export function missingToStart(
  type: ProgramType,
  terms: Schedule & {
    methodology: string;
    policy: RichText;
    scopes: unknown[];
  },
): TermsProblem[] {
  const isMissing = {
    // Profiling shows no policy.
    policy: type !== "profile" && isBlank(terms.policy),
    scopes: !terms.scopes.length,
    methodology: !terms.methodology,
    start_date: !terms.start_date,
    end_date: !terms.end_date,
    duration_in_days: !terms.duration_in_days,
    duration_in_hours: !terms.duration_in_hours,
  };
  return Object.entries(isMissing).flatMap(([name, is]) =>
    is ? { path: [name], text: REQUIRED } : [],
  );
}
