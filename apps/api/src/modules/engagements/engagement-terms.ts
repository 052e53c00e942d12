import {
  missingToStart,
  scheduleProblems,
  TermsFields,
  type EngagementFields,
} from "@ronda/contract";
import type { ProgramType } from "@ronda/domain";
import type { Context } from "../../platform/context";
import {
  addSeconds,
  HOUR,
  jakartaDayOf,
  jakartaMidnight,
} from "../../platform/time";
import { versionById, type ProgramRecord } from "../programs/program-records";
import { readTerms, refuseProblems, type NewVersion } from "../programs/terms";

// Jakarta's office hours, which fall on the same date for a reader in Europe or Australia.
const [STARTS_AT, ENDS_AT] = [9 * HOUR, 17 * HOUR];

export function scheduleColumns(fields: EngagementFields) {
  const at = (day: string | null, time: number) =>
    day ? addSeconds(jakartaMidnight(day), time) : null;
  return {
    startedAt: at(fields.start_date, STARTS_AT),
    expiredAt: at(fields.end_date, ENDS_AT),
    durationInDays: fields.duration_in_days,
    durationInHours: fields.duration_in_hours,
  };
}

export function scheduleOf(program: ProgramRecord) {
  return {
    start_date: program.startedAt && jakartaDayOf(program.startedAt),
    end_date: program.expiredAt && jakartaDayOf(program.expiredAt),
    duration_in_days: program.durationInDays,
    duration_in_hours: program.durationInHours,
  };
}

/** An engagement is private, triaged by staff, and pays for no single finding. */
export function versionOf(fields: EngagementFields): NewVersion {
  return {
    ...TermsFields.parse({ ...fields, is_private: true }),
    methodology: fields.methodology || null,
  };
}

export function requireWorkable(
  type: ProgramType,
  fields: EngagementFields,
  { isDraft }: { isDraft: boolean },
): void {
  refuseProblems([
    ...scheduleProblems(fields),
    ...(isDraft ? [] : missingToStart(type, fields)),
  ]);
}

export async function requireReadyToStart(
  ctx: Context,
  program: ProgramRecord,
): Promise<void> {
  const terms = await readTerms(ctx, program.versionId);
  const { methodology } = await versionById(ctx, program.versionId);
  refuseProblems(
    missingToStart(program.type, {
      ...terms,
      ...scheduleOf(program),
      methodology: methodology ?? "",
    }),
  );
}
