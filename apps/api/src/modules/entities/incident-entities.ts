import type {
  EntityRef,
  InputOf,
  listIncidentEntities,
  ResponseOf,
} from "@ronda/contract";
import { eq, sql, type SQL } from "drizzle-orm";
import { allowedOf, can, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { pageOf } from "../../platform/database/lists";
import { alertEntities, alerts } from "../alerts/alerts.table";
import { findIncident } from "../incidents/incident-records";
import { chosenEntities } from "./entities.filters";
import { itsAlert } from "./entities.policy";
import { entities, incidentEntities } from "./entities.table";

const { id, type, value } = entities;
const byHand = sql<boolean>`held.by_hand`;
const alertCount = sql<number>`held.alerts`;

/** Added to it by hand, or in one of its alerts. It says nothing of the rest of the company. */
function selectEntities({ db }: Context, incidentId: string, chosen?: SQL) {
  const added = sql`select ${incidentEntities.entityId}, true from ${incidentEntities} where ${eq(incidentEntities.incidentId, incidentId)}`;
  const drawn = sql`select ${alertEntities.entityId}, false from ${alertEntities} join ${alerts} on ${itsAlert} where ${eq(alerts.incidentId, incidentId)}`;
  const held = sql`(select id, bool_or(by_hand) as by_hand, count(*) filter (where not by_hand)::int as alerts
    from (${added} union all ${drawn}) as links(id, by_hand) group by id) as held`;
  return db
    .select({ _id: id, type, value, by_hand: byHand, alert_count: alertCount })
    .from(entities)
    .innerJoin(held, sql`held.id = ${id}`)
    .where(chosen)
    .$dynamic();
}

/** All of them, by type and value. */
export async function entitiesOfIncident(
  ctx: Context,
  actor: Actor,
  incidentId: string,
): Promise<EntityRef[]> {
  await findIncident(ctx, actor, incidentId);
  const rows = await selectEntities(ctx, incidentId).orderBy(type, value);
  return rows.map(({ _id, type, value }) => ({ _id, type, value }));
}

export async function incidentEntityList(
  ctx: Context,
  actor: Actor,
  incidentId: string,
  query: InputOf<typeof listIncidentEntities>["query"],
): Promise<ResponseOf<typeof listIncidentEntities>> {
  const { phase } = await findIncident(ctx, actor, incidentId);
  const mayChange = phase !== "closed" && can(actor, "incident:respond");
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectEntities(ctx, incidentId, chosenEntities(query, byHand)),
    sorts: {
      value,
      type: sql`(${type}, ${value})`,
      alert_count: alertCount,
      id,
    },
    unique: id,
  });
  return {
    ...facts,
    entity: rows.map((row) => ({
      ...row,
      allowed_actions: allowedOf({ remove: row.by_hand && mayChange }),
    })),
  };
}
