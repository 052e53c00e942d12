import {
  MAX_SHOWN_ALERT_ENTITIES,
  type Alert,
  type AlertDetail,
  type PageQuery,
} from "@ronda/contract";
import { and, desc, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { isAnyOf } from "../../platform/database/bulk";
import { pageFacts, spanOf } from "../../platform/database/lists";
import { notFound } from "../../platform/errors";
import { users } from "../accounts/accounts.table";
import { alertSources } from "../alert-sources/alert-sources.table";
import { entities } from "../entities/entities.table";
import { incidents } from "../incidents/incidents.table";
import { visibleAlerts } from "./alerts.policy";
import { presentAlert, presentEvent } from "./alerts.presenter";
import { alertEntities, alertEvents, alerts } from "./alerts.table";

const entityRef = {
  _id: entities.id,
  type: entities.type,
  value: entities.value,
};

export type AlertRecord = Awaited<ReturnType<typeof selectAlerts>>[number];

function selectAlerts({ db }: Context, actor: Actor, ids: string[]) {
  return db
    .select({
      alert: alerts,
      source: { _id: alertSources.id, name: alertSources.name },
      subject: entityRef,
      handler: { _id: users.id, name: users.fullName },
      incident: {
        _id: incidents.id,
        reference: incidents.reference,
        title: incidents.title,
      },
      phase: incidents.phase,
    })
    .from(alerts)
    .innerJoin(alertSources, eq(alertSources.id, alerts.sourceId))
    .leftJoin(entities, eq(entities.id, alerts.subjectId))
    .leftJoin(users, eq(users.id, alerts.handlerId))
    .leftJoin(incidents, eq(incidents.id, alerts.incidentId))
    .where(and(isAnyOf(alerts.id, ids), visibleAlerts(actor)));
}

/** In the order given, less any that the actor may not see. */
export async function alertsOf(
  ctx: Context,
  actor: Actor,
  ids: string[],
): Promise<Alert[]> {
  const records = await selectAlerts(ctx, actor, ids);
  const byId = new Map(records.map((record) => [record.alert.id, record]));
  return ids
    .flatMap((id) => byId.get(id) ?? [])
    .map((record) => presentAlert(actor, record));
}

async function alertById(ctx: Context, actor: Actor, id: string) {
  const [alert] = await alertsOf(ctx, actor, [id]);
  if (!alert) throw notFound();
  return alert;
}

export async function alertDetail(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<AlertDetail> {
  const alert = await alertById(ctx, actor, id);
  const isIts = eq(alertEntities.alertId, id);
  const subjectFirst = alert.subject
    ? [desc(eq(entities.id, alert.subject._id))]
    : [];
  return {
    ...alert,
    entities: await ctx.db
      .select(entityRef)
      .from(alertEntities)
      .innerJoin(entities, eq(entities.id, alertEntities.entityId))
      .where(isIts)
      .orderBy(...subjectFirst, entities.type, entities.value)
      .limit(MAX_SHOWN_ALERT_ENTITIES),
    entity_count: await ctx.db.$count(alertEntities, isIts),
  };
}

/** The alert knows how many they are, which spares counting a flood. */
export async function listAlertEvents(
  ctx: Context,
  actor: Actor,
  id: string,
  query: PageQuery,
) {
  const { limit, offset } = spanOf(query);
  const { count } = await alertById(ctx, actor, id);
  const rows = await ctx.db
    .select()
    .from(alertEvents)
    .where(eq(alertEvents.alertId, id))
    .orderBy(desc(alertEvents.occurredAt), desc(alertEvents.key))
    .limit(limit)
    .offset(offset);
  return {
    event: rows.map(presentEvent),
    ...pageFacts(query, count),
  };
}
