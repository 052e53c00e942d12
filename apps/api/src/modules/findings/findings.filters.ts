import type { countFindings, InputOf } from "@ronda/contract";
import { and } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { holds, matching, oneOf, within } from "../../platform/database/lists";
import { programs } from "../programs/programs.table";
import { waitingOn } from "./findings.policy";
import { findings } from "./findings.table";

export type FindingFilters = InputOf<typeof countFindings>["query"];

/** Shared by the list and its counts, so they always agree. Joins programs. */
export function chosenFindings(actor: Actor, { q, search }: FindingFilters) {
  return and(
    oneOf(findings.programId, q.program),
    oneOf(programs.type, q.program_type),
    oneOf(findings.assetId, q.asset),
    oneOf(findings.status, q.status),
    oneOf(findings.resolution, q.resolution),
    oneOf(findings.severity, q.severity),
    holds(waitingOn(actor), q.waiting),
    ...within(findings.submittedAt, q.submitted_from, q.submitted_to),
    matching(
      search,
      findings.title,
      findings.reference,
      findings.targetUrl,
      findings.weakness,
    ),
  );
}
