import { and, desc, eq, gte, sql, type SQL } from "drizzle-orm";
import { unionAll, type PgColumn } from "drizzle-orm/pg-core";
import { companyIdOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { addSeconds, DAY, HOUR } from "../../platform/time";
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
function sightingsOf(
  { db }: Context,
  actor: Actor,
  chosen?: SQL,
  since?: Date,
) {
  const { id, listedAt } = entities;
  const { addedAt, entityId, incidentId } = incidentEntities;
  const between = (first: SQL, last = first) => ({
    id,
    first: first.mapWith(addedAt).as("first"),
    last: last.mapWith(addedAt).as("last"),
  });
  const isRecent = (time: PgColumn) => since && gte(time, since);
  const isOwn = eq(entities.companyId, companyIdOf(actor));

  return [
    db
      .select(between(sql`${alerts.firstSeenAt}`, sql`${alerts.lastSeenAt}`))
      .from(alerts)
      .innerJoin(alertEntities, itsAlert)
      .innerJoin(entities, eq(id, alertEntities.entityId))
      .where(and(visibleAlerts(actor), chosen, isRecent(alerts.lastSeenAt)))
      .$dynamic(),
    db
      .select(between(sql`${addedAt}`))
      .from(incidentEntities)
      .innerJoin(entities, eq(id, entityId))
      .where(
        and(isVisibleIncident(actor, incidentId), chosen, isRecent(addedAt)),
      )
      .$dynamic(),
    db
      .select(between(sql`${listedAt}`))
      .from(entities)
      .where(and(isOwn, isListed, chosen, isRecent(listedAt)))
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
  // A busy host has most of the alerts, and is found in the last few of them.
  for (const reach of [HOUR, DAY]) {
    const since = addSeconds(ctx.now(), -reach);
    const rows = await latestSince(ctx, actor, chosen, to, since);
    if (rows.length === to) return rows.slice(from);
  }
  return (await latestSince(ctx, actor, chosen, to)).slice(from);
}

async function latestSince(
  ctx: Context,
  actor: Actor,
  chosen: SQL | undefined,
  wanted: number,
  since?: Date,
) {
  const newest = [desc(sql`last`), desc(sql`id`)];
  for (let depth = wanted * DEPTH; ; depth *= DEPTH) {
    const parts = sightingsOf(ctx, actor, chosen, since);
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
      .limit(wanted);
    const isAll = (rows[0]?.read ?? 0) < depth;
    if (rows.length === wanted || isAll) return rows;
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
