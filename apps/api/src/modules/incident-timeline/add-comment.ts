import { eq } from "drizzle-orm";
import { union } from "drizzle-orm/pg-core";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { incidentTasks as tasks } from "../incident-tasks/incident-tasks.table";
import { changingIncident } from "../incidents/incident-records";
import { tellOfIncident } from "../incidents/tell-of-incident";
import { incidentEntries as entries } from "./incident-timeline.table";
import { recordEntry } from "./record-entry";

export function addIncidentComment(
  ctx: Context,
  actor: Actor,
  incidentId: string,
  text: string,
) {
  return changingIncident(ctx, actor, incidentId, async (incident) => {
    await recordEntry(ctx, actor, incident.id, { type: "comment", text });
    const told = [incident.leadId, ...(await participantsIn(ctx, incident.id))];
    await tellOfIncident(
      ctx,
      actor,
      incident,
      { type: "incident_comment" },
      ({ id }) => told.includes(id),
    );
  });
}

/** Whoever has written to its timeline, or been given one of its tasks. */
async function participantsIn({ db }: Context, incidentId: string) {
  const rows = await union(
    db
      .select({ id: entries.actorId })
      .from(entries)
      .where(eq(entries.incidentId, incidentId)),
    db
      .select({ id: tasks.assigneeId })
      .from(tasks)
      .where(eq(tasks.incidentId, incidentId)),
  );
  return rows.map(({ id }) => id);
}
