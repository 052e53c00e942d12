import type { EntitySummary } from "@ronda/contract";
import { and, count, isNotNull, type SQL } from "drizzle-orm";
import { union } from "drizzle-orm/pg-core";
import { allowedOf, can, companyIdOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { isAnyOf } from "../../platform/database/bulk";
import { alertEntities, alerts } from "../alerts/alerts.table";
import { isVisibleIncident } from "../incidents/incidents.policy";
import { hiddenAlerts, itsAlert } from "./entities.policy";
import { entities, incidentEntities } from "./entities.table";

/** Which of the incidents that the actor sees each entity is in. */
export function incidentLinks({ db }: Context, actor: Actor, ids: string[]) {
  const { entityId, incidentId } = incidentEntities;
  return union(
    db
      .select({
        entityId: alertEntities.entityId,
        incidentId: alerts.incidentId,
      })
      .from(alertEntities)
      .innerJoin(alerts, itsAlert)
      .where(
        and(
          isAnyOf(alertEntities.entityId, ids),
          isNotNull(alerts.incidentId),
          isVisibleIncident(actor, alerts.incidentId),
        ),
      ),
    db
      .select({ entityId, incidentId })
      .from(incidentEntities)
      .where(and(isAnyOf(entityId, ids), isVisibleIncident(actor, incidentId))),
  ).as("links");
}

/** For entities that the actor is known to see, in the order given. */
export async function summariseEntities(
  ctx: Context,
  actor: Actor,
  seen: { id: string; last: Date }[],
): Promise<EntitySummary[]> {
  const ids = seen.map(({ id }) => id);
  const rows = await ctx.db
    .select()
    .from(entities)
    .where(isAnyOf(entities.id, ids));
  const links = incidentLinks(ctx, actor, ids);
  const incidents = tallyOf(
    await ctx.db
      .select({ id: links.entityId, count: count() })
      .from(links)
      .groupBy(links.entityId),
  );
  // An index alone counts them all, and few are hidden.
  const all = await alertCounts(ctx, ids);
  const hidden = await alertCounts(
    ctx,
    ids,
    hiddenAlerts(actor, companyIdOf(actor)),
  );

  return seen.flatMap(({ id, last }) =>
    rows
      .filter((row) => row.id === id)
      .map(({ type, value, listedAt }) => ({
        _id: id,
        type,
        value,
        by_hand: !!listedAt,
        alert_count: all(id) - hidden(id),
        incident_count: incidents(id),
        last_seen_at: last.toISOString(),
        allowed_actions: allowedOf({
          remove: !!listedAt && can(actor, "incident:respond"),
        }),
      })),
  );
}

async function alertCounts({ db }: Context, ids: string[], chosen?: SQL) {
  const { entityId } = alertEntities;
  // PostgreSQL leaves out a left join that nothing uses.
  return tallyOf(
    await db
      .select({ id: entityId, count: count() })
      .from(alertEntities)
      .leftJoin(alerts, itsAlert)
      .where(and(isAnyOf(entityId, ids), chosen))
      .groupBy(entityId),
  );
}

const tallyOf = (rows: { id: string; count: number }[]) => (id: string) =>
  rows.find((row) => row.id === id)?.count ?? 0;
