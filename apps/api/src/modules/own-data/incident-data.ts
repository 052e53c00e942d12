import { and, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { visibleAlerts } from "../alerts/alerts.policy";
import { alerts } from "../alerts/alerts.table";
import { incidentTasks as tasks } from "../incident-tasks/incident-tasks.table";
import { incidentEntries as entries } from "../incident-timeline/incident-timeline.table";
import { visibleIncidents } from "../incidents/incidents.policy";
import { incidents } from "../incidents/incidents.table";

/** A person's own part in the incidents and alerts that they can still see. */
export async function incidentData({ db }: Context, actor: Actor) {
  const incident = incidents.reference;
  return {
    incident_entries: await db
      .select({
        incident,
        entry: entries.happening,
        recorded_at: entries.recordedAt,
      })
      .from(entries)
      .innerJoin(incidents, eq(incidents.id, entries.incidentId))
      .where(and(eq(entries.actorId, actor.id), visibleIncidents(actor)))
      .orderBy(entries.sequence),
    incident_tasks: await db
      .select({ incident, task: tasks.title, done_at: tasks.doneAt })
      .from(tasks)
      .innerJoin(incidents, eq(incidents.id, tasks.incidentId))
      .where(and(eq(tasks.assigneeId, actor.id), visibleIncidents(actor)))
      .orderBy(tasks.sequence),
    handled_alerts: await db
      .select({
        alert: alerts.title,
        status: alerts.status,
        reason: alerts.dismissReason,
      })
      .from(alerts)
      .where(and(eq(alerts.handlerId, actor.id), visibleAlerts(actor))),
  };
}
