import { DASHBOARD_TOP, type Median } from "@ronda/contract";
import {
  VULNERABILITY_SEVERITIES,
  type VulnerabilitySeverity,
} from "@ronda/domain";
import {
  and,
  between,
  count,
  desc,
  eq,
  isNotNull,
  sql,
  type SQL,
} from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { alertSources } from "../alert-sources/alert-sources.table";
import { alerts } from "../alerts/alerts.table";
import { visibleIncidents } from "../incidents/incidents.policy";
import { incidents } from "../incidents/incidents.table";
import { alertsSeenIn, type Span } from "./period";

export async function periodFigures(
  ctx: Context,
  actor: Actor,
  span: Span,
  points: number,
) {
  const seen = alertsSeenIn(actor, span);
  const closed = and(
    visibleIncidents(actor),
    between(incidents.closedAt, span.since, span.until),
  );
  const parts = await countParts(ctx, seen, span, points);
  const trend = Array.from({ length: points }, (_, point) =>
    bySeverity(parts.filter((part) => part.point === point)),
  );

  return {
    alerts: totalOf(parts),
    trend,
    acknowledge: await median(
      ctx,
      alerts.createdAt,
      alerts.acknowledgedAt,
      seen,
    ),
    resolve: await median(ctx, incidents.createdAt, incidents.closedAt, closed),
    sources: await topSources(ctx, seen),
    updated_at: ctx.now().toISOString(),
  };
}

type Where = SQL | undefined;
type Parts = Awaited<ReturnType<typeof countParts>>;

function countParts({ db }: Context, seen: Where, span: Span, points: number) {
  const length = +span.until + 1 - +span.since;
  const elapsed = sql`round(date_part('epoch', ${alerts.lastSeenAt}) * 1000)::bigint - ${+span.since}`;
  const point = sql<number>`((${elapsed}) * ${points} / ${length})::int`.as(
    "point",
  );
  return db
    .select({ point, severity: alerts.severity, count: count() })
    .from(alerts)
    .where(seen)
    .groupBy(point, alerts.severity);
}

const totalOf = (parts: Parts) =>
  parts.reduce((total, part) => total + part.count, 0);

function bySeverity(parts: Parts) {
  return Object.fromEntries(
    VULNERABILITY_SEVERITIES.map((severity) => [
      severity,
      totalOf(parts.filter((part) => part.severity === severity)),
    ]),
  ) as Record<VulnerabilitySeverity, number>;
}

/** Of the time between two columns, in the rows that have reached the second. */
async function median(
  { db }: Context,
  start: PgColumn,
  end: PgColumn,
  where: Where,
): Promise<Median> {
  const seconds = sql<
    number | null
  >`round(percentile_cont(0.5) within group (order by date_part('epoch', ${end} - ${start})))::int`;
  return single(
    await db
      .select({ seconds, count: count() })
      .from(end.table)
      .where(and(where, isNotNull(end))),
  );
}

function topSources({ db }: Context, seen: Where) {
  const counts = db
    .select({ id: alerts.sourceId, alerts: count().as("alerts") })
    .from(alerts)
    .where(seen)
    .groupBy(alerts.sourceId)
    .as("counts");
  return db
    .select({
      _id: alertSources.id,
      name: alertSources.name,
      alerts: counts.alerts,
    })
    .from(counts)
    .innerJoin(alertSources, eq(alertSources.id, counts.id))
    .orderBy(desc(counts.alerts), alertSources.name)
    .limit(DASHBOARD_TOP);
}
