import type { ThreatMap } from "@ronda/contract";
import { addUpOrigins } from "@ronda/domain";
import { and, between, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { sumWhere } from "../../platform/database/aggregates";
import { NOTHING } from "../../platform/database/lists";
import { originTallies } from "../threat-map/threat-map.table";
import type { Span } from "./period";

/** Tallies lead to no alert, so those of a restricted incident stay counted. */
export async function ownMap(
  ctx: Context,
  actor: Actor,
  { since, until }: Span,
): Promise<ThreatMap> {
  const { companyId, hour, country, category, count } = originTallies;
  const isOwn = actor.companyId ? eq(companyId, actor.companyId) : NOTHING;
  const origins = await ctx.db
    .select({ country, category, count: sumWhere(count) })
    .from(originTallies)
    .where(and(isOwn, between(hour, since, until)))
    .groupBy(country, category);
  return {
    origins: addUpOrigins(origins),
    updated_at: ctx.now().toISOString(),
    is_demo: ctx.config.isDemo,
  };
}
