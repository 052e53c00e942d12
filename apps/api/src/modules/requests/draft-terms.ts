import { EngagementFields } from "@ronda/contract";
import {
  describeTarget,
  ENGAGEMENT_LIMITS,
  richTextOf,
  standardPentestTerms,
  standardProfilingTerms,
  type Language,
} from "@ronda/domain";
import type { RequestRow } from "./requests.table";

const WORKING_HOURS = 8;

const UNNAMED = { en: "Still to be named", id: "Belum diberi nama" };

interface Draft {
  name: string;
  companyName: string;
  days: number;
  language: Language;
}

/** The standard rules, as in any new engagement, with what the request asked for. */
export function draftTermsOf(
  request: RequestRow,
  draft: Draft,
): EngagementFields {
  const { name, companyName, days, language } = draft;
  const standard =
    request.service === "profile"
      ? standardProfilingTerms
      : standardPentestTerms;
  const { policy, scopeNotes } = standard(companyName, language);

  return EngagementFields.parse({
    name,
    policy,
    scopes: request.targets.filter((target) => target.name),
    scope: { blocks: [...notesOf(request, language), ...scopeNotes.blocks] },
    start_date: request.startDate,
    end_date: request.endDate,
    // More than one engagement can hold is left for staff to divide.
    ...(days <= ENGAGEMENT_LIMITS.days && {
      duration_in_days: days,
      duration_in_hours: days * WORKING_HOURS,
    }),
  });
}

/** A target joins the company's assets, so one with no name is only noted. */
function notesOf({ notes, targets }: RequestRow, language: Language) {
  const unnamed = targets
    .filter(({ name }) => !name)
    .map((target) => describeTarget(target, language))
    .join("; ");
  const texts = [notes, unnamed && `${UNNAMED[language]}: ${unnamed}.`];
  return texts.flatMap((text) => richTextOf(text).blocks);
}
