import {
  INCIDENT_REPORT_LIMITS as LIMITS,
  type IncidentReport,
} from "@ronda/contract";
import { SEVERITIES } from "@ronda/domain";
import { and, desc, eq, sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { alertSources } from "../alert-sources/alert-sources.table";
import { visibleAlerts } from "../alerts/alerts.policy";
import { alerts } from "../alerts/alerts.table";
import { breachKnownAt, factsOf, noticesOf } from "../breaches/breach-records";
import { presentNotice } from "../breaches/notices.presenter";
import { entitiesOfIncident } from "../entities/incident-entities";
import { evidenceOf } from "../incident-evidence/incident-evidence.queries";
import { tasksOf } from "../incident-tasks/incident-tasks.queries";
import { timelineOf } from "../incident-timeline/incident-timeline.queries";
import { auditIncident, findIncident } from "../incidents/incident-records";
import { incidentById } from "../incidents/incidents.queries";

export async function reportOf(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<IncidentReport> {
  const incident = await incidentById(ctx, actor, id);
  const knownAt = await breachKnownAt(ctx, id);
  const { facts } = await factsOf(ctx, id);
  return {
    made_at: ctx.now().toISOString(),
    incident,
    timeline: capped(await timelineOf(ctx, actor, id), LIMITS.timeline),
    entities: capped(await entitiesOfIncident(ctx, actor, id), LIMITS.entities),
    alerts: await alertsInBrief(ctx, actor, id),
    tasks: await tasksOf(ctx, actor, id),
    evidence: await evidenceOf(ctx, actor, id),
    breach: knownAt && { ...facts, known_at: knownAt.toISOString() },
    notices: (await noticesOf(ctx, id)).map(presentNotice),
  };
}

export async function exportReport(ctx: Context, actor: Actor, id: string) {
  const incident = await findIncident(ctx, actor, id);
  const report = await reportOf(ctx, actor, id);
  await auditIncident(ctx, actor, "incident.report_exported", incident);
  return report;
}

function capped<Row>(all: Row[], most: number) {
  return { rows: all.slice(0, most), count: all.length };
}

async function alertsInBrief(ctx: Context, actor: Actor, id: string) {
  const isItsOwn = and(eq(alerts.incidentId, id), visibleAlerts(actor));
  const rank = sql`array_position(${sql.param(SEVERITIES)}::text[], ${alerts.severity})`;
  const found = await ctx.db
    .select({ alert: alerts, source: alertSources.name })
    .from(alerts)
    .innerJoin(alertSources, eq(alertSources.id, alerts.sourceId))
    .where(isItsOwn)
    .orderBy(desc(rank), alerts.firstSeenAt, alerts.id)
    .limit(LIMITS.alerts);

  return {
    count: await ctx.db.$count(alerts, isItsOwn),
    rows: found.map(({ alert, source }) => ({
      _id: alert.id,
      title: alert.title,
      source,
      severity: alert.severity,
      count: alert.count,
      first_seen_at: alert.firstSeenAt.toISOString(),
      last_seen_at: alert.lastSeenAt.toISOString(),
    })),
  };
}
