import type { EntityRef } from "@ronda/contract";
import { eq, sql, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { alertEntities, alerts } from "../alerts/alerts.table";
import { findIncident } from "../incidents/incident-records";
import { entities, incidentEntities } from "./entities.table";

/** Added to it by hand, or in one of its alerts. Whoever sees the incident sees them. */
export function isInIncident(id: string): SQL {
  const added = sql`select ${incidentEntities.entityId} from ${incidentEntities} where ${eq(incidentEntities.incidentId, id)}`;
  const drawn = sql`select ${alertEntities.entityId} from ${alertEntities} join ${alerts} on ${alerts.id} = ${alertEntities.alertId} where ${eq(alerts.incidentId, id)}`;
  return sql`${entities.id} in (${added} union ${drawn})`;
}

/** All of them, by type and value. */
export async function entitiesOfIncident(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<EntityRef[]> {
  await findIncident(ctx, actor, id);
  return ctx.db
    .select({ _id: entities.id, type: entities.type, value: entities.value })
    .from(entities)
    .where(isInIncident(id))
    .orderBy(entities.type, entities.value);
}
