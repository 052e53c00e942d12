import type { Context } from "../../platform/context";
import { insertMany, isAnyOf, updateMany } from "../../platform/database/bulk";
import { digestOf } from "../../platform/digest";
import type { Sender } from "../../platform/sender";
import { alertEntities, alertEvents, alerts } from "../alerts/alerts.table";
import { lockAlerts } from "../alerts/lock-alerts";
import { storeEntities } from "../entities/store-entities";
import { placeOnMap, tallyOrigins } from "../threat-map/tally-origins";
import type { AlertEvent } from "./alert-event";
import { groupEvents } from "./group-events";
import { newLinks } from "./new-links";

/** Stores a batch whole, or not at all. */
export function storeAlerts(ctx: Context, source: Sender, batch: AlertEvent[]) {
  const { db } = ctx;
  const { companyId } = source;
  return db.transaction(async () => {
    await lockAlerts(ctx, companyId);
    const fresh = await unsentOf(ctx, source, batch);
    const events = [...fresh.values()];
    const groups = await groupEvents(ctx, source, events);
    const links = await newLinks(ctx, events, groups);
    const idOf = await storeEntities(
      ctx,
      companyId,
      links.map(({ name }) => name),
    );

    await insertMany(
      db,
      alerts,
      groups.created.map((alert) => ({
        subjectId: alert.subject ? idOf(alert.subject) : null,
        ...alert,
      })),
    );
    await updateMany(db, alerts, groups.grown);
    const rows = [];
    for (const [key, event] of fresh)
      rows.push({
        key,
        alertId: groups.alertOf(event),
        occurredAt: event.occurredAt,
        original: event.original,
        ...(await placeOnMap(ctx, event)),
      });
    await insertMany(db, alertEvents, rows);
    await insertMany(
      db,
      alertEntities,
      links.map(({ alertId, name }) => ({ alertId, entityId: idOf(name) })),
    );
    await tallyOrigins(ctx, companyId, rows);

    return {
      stored: events.length,
      resent: batch.length - events.length,
      created: groups.created.length,
      turnedCritical: groups.turnedCritical,
    };
  });
}

/** By key. */
async function unsentOf({ db }: Context, source: Sender, batch: AlertEvent[]) {
  const fresh = new Map<string, AlertEvent>();
  for (const event of batch) {
    const key = digestOf(`${source.id} ${event.format} ${event.identity}`);
    if (!fresh.has(key)) fresh.set(key, event);
  }
  const known = await db
    .select({ key: alertEvents.key })
    .from(alertEvents)
    .where(isAnyOf(alertEvents.key, [...fresh.keys()]));
  for (const { key } of known) fresh.delete(key);
  return fresh;
}
