import type { InputOf, listTimeline, IncidentEntry } from "@ronda/contract";
import { CASEWORK_LIMITS } from "@ronda/domain";
import { eq, ne } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { oneOf, pageOf } from "../../platform/database/lists";
import { alerts } from "../alerts/alerts.table";
import { findIncident } from "../incidents/incident-records";
import { presentTimeline } from "./incident-timeline.presenter";
import { timelineRows } from "./timeline-rows";

export async function timelineList(
  ctx: Context,
  actor: Actor,
  id: string,
  query: InputOf<typeof listTimeline>["query"],
) {
  const incident = await findIncident(ctx, actor, id);
  const timeline = timelineRows(ctx, id);
  const { rows, ...page } = await pageOf(ctx.db, query, {
    select: ctx.db
      .select()
      .from(timeline)
      .where(oneOf(timeline.kind, query.q.kind))
      .$dynamic(),
    sorts: {
      occurred_at: timeline.occurredAt,
      recorded_at: timeline.recordedAt,
      id: timeline.id,
    },
    unique: timeline.sequence,
  });
  const alertCount = await ctx.db.$count(alerts, eq(alerts.incidentId, id));
  return {
    ...page,
    entry: await presentTimeline(ctx, actor, incident, rows),
    alerts_left_out: Math.max(0, alertCount - CASEWORK_LIMITS.sightings),
  };
}

/** For the report: in the order that it happened, without comments or what is struck out. */
export async function timelineOf(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<IncidentEntry[]> {
  const incident = await findIncident(ctx, actor, id);
  const timeline = timelineRows(ctx, id);
  const rows = await ctx.db
    .select()
    .from(timeline)
    .where(ne(timeline.kind, "comment"))
    .orderBy(timeline.occurredAt, timeline.sequence);
  const entries = await presentTimeline(ctx, actor, incident, rows);
  return entries.filter(({ struck }) => !struck);
}
