import { and, desc, eq, sql, type SQL } from "drizzle-orm";
import { unionAll } from "drizzle-orm/pg-core";
import { companyIdOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { visibleAlerts } from "../alerts/alerts.policy";
import { alertEntities, alerts } from "../alerts/alerts.table";
import { isVisibleIncident } from "../incidents/incidents.policy";
import { isListed, itsAlert } from "./entities.policy";
import { entities, incidentEntities } from "./entities.table";

/** How many sightings are read at first for each entity wanted, and how that grows. */
const DEPTH = 20;

/**
 * Each time that the actor saw one of the chosen entities: in an alert, added
 * to an incident, or added to the list. All of an entity's dates come from these.
 */
function sightingsOf({ db }: Context, actor: Actor, chosen?: SQL) {
  const { id, listedAt } = entities;
  const { addedAt, entityId, incidentId } = incidentEntities;
  const between = (first: SQL, last = first) => ({
    id,
    first: first.mapWith(addedAt).as("first"),
    last: last.mapWith(addedAt).as("last"),
  });
  const isOwn = eq(entities.companyId, companyIdOf(actor));

  return [
    db
      .select(between(sql`${alerts.firstSeenAt}`, sql`${alerts.lastSeenAt}`))
      .from(alerts)
      .innerJoin(alertEntities, itsAlert)
      .innerJoin(entities, eq(id, alertEntities.entityId))
      .where(and(visibleAlerts(actor), chosen))
      .$dynamic(),
    db
      .select(between(sql`${addedAt}`))
      .from(incidentEntities)
      .innerJoin(entities, eq(id, entityId))
      .where(and(isVisibleIncident(actor, incidentId), chosen))
      .$dynamic(),
    db
      .select(between(sql`${listedAt}`))
      .from(entities)
      .where(and(isOwn, isListed, chosen))
      .$dynamic(),
  ] as const;
}

/**
 * A slice of the entities, the latest seen first. It reads only as far back as
 * it must, since finding every entity's latest alert takes seconds.
 */
export async function latestSeen(
  ctx: Context,
  actor: Actor,
  chosen: SQL | undefined,
  from: number,
  to: number,
) {
  const newest = [desc(sql`last`), desc(sql`id`)];
  for (let depth = to * DEPTH; ; depth *= DEPTH) {
    const parts = sightingsOf(ctx, actor, chosen);
    for (const part of parts) part.orderBy(...newest).limit(depth);
    const read = unionAll(...parts)
      .orderBy(...newest)
      .limit(depth)
      .as("read");
    const rows = await ctx.db
      .select({
        id: read.id,
        last: sql`max(last)`.mapWith(alerts.lastSeenAt).as("last"),
        read: sql`sum(count(*)) over ()`.mapWith(Number),
      })
      .from(read)
      .groupBy(read.id)
      .orderBy(...newest)
      .limit(to);
    const isAll = (rows[0]?.read ?? 0) < depth;
    if (rows.length === to || isAll) return rows.slice(from);
  }
}

export async function seenBetween(ctx: Context, actor: Actor, id: string) {
  const all = unionAll(...sightingsOf(ctx, actor, eq(entities.id, id)));
  const [span] = await ctx.db
    .select({
      first: sql`min(first)`.mapWith(alerts.firstSeenAt),
      last: sql`max(last)`.mapWith(alerts.lastSeenAt),
    })
    .from(all.as("seen"))
    .having(sql`count(*) > 0`);
  return span;
}
