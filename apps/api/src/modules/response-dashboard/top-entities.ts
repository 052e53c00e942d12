import { DASHBOARD_TOP } from "@ronda/contract";
import { count, desc, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { alertEntities, alerts } from "../alerts/alerts.table";
import { visibleEntities } from "../entities/entities.policy";
import { entities } from "../entities/entities.table";
import { alertsSeenIn, type Span } from "./period";

export function mostSeenEntities({ db }: Context, actor: Actor, span: Span) {
  const top = db
    .select({ id: alertEntities.entityId, alerts: count().as("alerts") })
    .from(alerts)
    .innerJoin(alertEntities, eq(alertEntities.alertId, alerts.id))
    .where(alertsSeenIn(actor, span))
    .groupBy(alertEntities.entityId)
    .orderBy(desc(count()), alertEntities.entityId)
    .limit(DASHBOARD_TOP)
    .as("top");
  const { id: _id, type, value } = entities;
  return db
    .select({ _id, type, value, alerts: top.alerts })
    .from(top)
    .innerJoin(entities, eq(entities.id, top.id))
    .where(visibleEntities(actor))
    .orderBy(desc(top.alerts), value);
}
