import { MAX_LISTED_ALERTS } from "@ronda/contract";
import {
  rankOfSeverity,
  SEVERITY_BANDS,
  VULNERABILITY_SEVERITIES,
} from "@ronda/domain";
import { and, eq, sql, type SQL } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { countOf } from "../../platform/database/lists";
import { visibleSources } from "../alert-sources/alert-sources.policy";
import { alertSources } from "../alert-sources/alert-sources.table";
import { visibleAlerts } from "../alerts/alerts.policy";
import { alerts } from "../alerts/alerts.table";
import { runningDeadlines } from "../breaches/running-deadlines";
import { isOpen } from "../incidents/incidents.filters";
import { visibleIncidents } from "../incidents/incidents.policy";
import { runningClocks } from "../incidents/incidents.queries";
import { incidents } from "../incidents/incidents.table";

/** Read again whenever an alert arrives, so no count here goes past what a list holds. */
export async function waitingWork(ctx: Context, actor: Actor) {
  const { db } = ctx;
  const countUpTo = (limit: number, table: PgTable, where: SQL | undefined) =>
    countOf(
      db,
      db
        .select({ one: sql`1` })
        .from(table)
        .where(where)
        .limit(limit),
    );
  const hasAny = async (table: PgTable, where: SQL) =>
    (await countUpTo(1, table, where)) > 0;

  return {
    deadlines: await runningDeadlines(ctx, actor),
    clocks: await runningClocks(ctx, actor),
    new_alerts: await countEach(VULNERABILITY_SEVERITIES, (severity) =>
      countUpTo(
        MAX_LISTED_ALERTS + 1,
        alerts,
        and(
          visibleAlerts(actor),
          eq(alerts.status, "new"),
          eq(alerts.severityRank, rankOfSeverity(severity)),
        ),
      ),
    ),
    open_incidents: await countEach(SEVERITY_BANDS, (severity) =>
      db.$count(
        incidents,
        and(visibleIncidents(actor), isOpen, eq(incidents.severity, severity)),
      ),
    ),
    has_sources: await hasAny(alertSources, visibleSources(actor)),
    has_alerts: await hasAny(alerts, visibleAlerts(actor)),
    has_incidents: await hasAny(incidents, visibleIncidents(actor)),
  };
}

async function countEach<Key extends string>(
  keys: readonly Key[],
  count: (key: Key) => PromiseLike<number>,
) {
  const counts = {} as Record<Key, number>;
  for (const key of keys) counts[key] = await count(key);
  return counts;
}
