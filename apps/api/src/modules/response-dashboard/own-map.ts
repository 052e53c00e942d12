import type { ThreatMap } from "@ronda/contract";
import { addUpOrigins } from "@ronda/domain";
import { and, between, count, eq, sql } from "drizzle-orm";
import { companyIdOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { sumWhere } from "../../platform/database/aggregates";
import { alertEvents, alerts } from "../alerts/alerts.table";
import { hiddenAlerts } from "../entities/entities.policy";
import { originTallies } from "../threat-map/threat-map.table";
import type { Span } from "./period";

/** The company's tallies, less the few events that the actor may not see. */
export async function ownMap(
  ctx: Context,
  actor: Actor,
  { since, until }: Span,
): Promise<ThreatMap> {
  const companyId = companyIdOf(actor);
  const { hour, country, category } = originTallies;
  const { mapHour, mapCountry, mapCategory } = alertEvents;
  const hidden = ctx.db
    .select({ mapHour, mapCountry, mapCategory, events: count().as("events") })
    .from(alerts)
    .innerJoin(alertEvents, eq(alertEvents.alertId, alerts.id))
    .where(and(hiddenAlerts(actor, companyId), between(mapHour, since, until)))
    .groupBy(mapHour, mapCountry, mapCategory)
    .as("hidden");
  const seen = sql`${originTallies.count} - coalesce(${hidden.events}, 0)`;
  const origins = await ctx.db
    .select({ country, category, count: sumWhere(seen) })
    .from(originTallies)
    .leftJoin(
      hidden,
      and(
        eq(hidden.mapHour, hour),
        eq(hidden.mapCountry, country),
        eq(hidden.mapCategory, category),
      ),
    )
    .where(
      and(eq(originTallies.companyId, companyId), between(hour, since, until)),
    )
    .groupBy(country, category);
  return {
    origins: addUpOrigins(origins),
    updated_at: ctx.now().toISOString(),
    is_demo: ctx.config.isDemo,
  };
}
