import type { NotificationType } from "@ronda/contract";
import {
  profilingPath,
  profilingReviewPath,
  programPath,
  type Audience,
  type ProgramType,
} from "@ronda/domain";

const TABS: Partial<Record<NotificationType, string>> = {
  report_published: "report",
  certificate_issued: "report",
  certificate_revoked: "report",
  entry_shared: "profiling",
  work_accepted: "engagement",
  work_declined: "engagement",
  quote_accepted: "engagement",
  fee_paid: "engagement",
};

/** The part of a program that a notification is about. */
export function programPathFor(
  audience: Audience,
  program: { _id: string; type: ProgramType },
  type: NotificationType,
): string {
  if (type === "entry_reported") return profilingReviewPath(program._id);
  if (type === "entry_rejected") return profilingPath(program._id);
  const tab = TABS[type];
  return programPath(audience, program) + (tab ? `?tab=${tab}` : "");
}
