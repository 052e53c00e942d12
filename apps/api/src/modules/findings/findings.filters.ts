import type { countFindings, InputOf } from "@ronda/contract";
import { and, eq, isNull, ne, or, sql } from "drizzle-orm";
import { isInsider, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { holds, NOTHING, oneOf, within } from "../../platform/database/lists";
import { isOverdue } from "../clocks/clocks.queries";
import { programs } from "../programs/programs.table";
import { matchesSearch } from "../search/search-findings";
import {
  assigneeColumnFor,
  hasOpenAppeal,
  isOfferedTo,
  visibleFindings,
  waitingOn,
} from "./findings.policy";
import { findings } from "./findings.table";

export type FindingFilters = InputOf<typeof countFindings>["query"];

/** Null unless it is resolved. */
export const resolvedAt = sql`(case when ${eq(findings.status, "resolve")} then ${findings.statusChangedAt} end)`;

/**
 * Those that the actor may see and asks for. Shared by the list, its counts and
 * its export, so they always agree.
 */
export function chosenFindings(
  ctx: Context,
  actor: Actor,
  { q, search }: FindingFilters,
) {
  return and(
    visibleFindings(actor),
    oneOf(findings.programId, q.program),
    q.program_type &&
      sql`${findings.programId} in (select ${programs.id} from ${programs} where ${oneOf(programs.type, q.program_type)})`,
    oneOf(findings.assetId, q.asset),
    oneOf(findings.status, q.status),
    oneOf(findings.resolution, q.resolution),
    oneOf(findings.severity, q.severity),
    oneOf(findings.needsInfo, q.needs_info),
    holds(waitingOn(actor), q.waiting),
    holds(isOverdue(ctx.now()), q.overdue),
    holds(isOfferedTo(actor.id), q.offered),
    holds(hasOpenAppeal, q.appealed),
    q.assignee && isAssignedTo(actor, q.assignee),
    ...within(findings.submittedAt, q.submitted_from, q.submitted_to),
    ...within(resolvedAt, q.resolved_from, q.resolved_to),
    (q.open_from ?? q.open_to) && wasOpen(q.open_from, q.open_to),
    matchesSearch(actor, search),
  );
}

function wasOpen(from: Date[] = [], to: Date[] = []) {
  return and(
    ne(findings.status, "reject"),
    ...within(findings.submittedAt, [], to),
    ...within(sql`coalesce(${resolvedAt}, 'infinity')`, from),
  );
}

function isAssignedTo(actor: Actor, people: string[]) {
  if (!isInsider(actor)) return NOTHING;
  const column = findings[assigneeColumnFor(actor)];
  return or(
    ...people.map((who) =>
      who === "none"
        ? isNull(column)
        : eq(column, who === "me" ? actor.id : who),
    ),
  );
}
