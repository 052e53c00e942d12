import type { RunningDeadline } from "@ronda/contract";
import { and, eq, isNull } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { visibleIncidents } from "../incidents/incidents.policy";
import { incidents } from "../incidents/incidents.table";
import { notices } from "./breaches.table";
import { presentNotice } from "./notices.presenter";

/** Soonest first, with those that are overdue, and those of closed incidents. */
export async function runningDeadlines(
  ctx: Context,
  actor: Actor,
): Promise<RunningDeadline[]> {
  const { id: _id, reference, title } = incidents;
  const rows = await ctx.db
    .select({ notice: notices, incident: { _id, reference, title } })
    .from(notices)
    .innerJoin(incidents, eq(incidents.id, notices.incidentId))
    .where(and(isNull(notices.sentAt), visibleIncidents(actor)))
    .orderBy(reference, notices.recipient, notices.regulatorName);

  return rows
    .flatMap(({ notice, incident }) => {
      const { _id, name, due_at } = presentNotice(notice);
      return due_at ? { _id, incident, name, due_at } : [];
    })
    .sort((a, b) => a.due_at.localeCompare(b.due_at));
}
