import { ALERT_LIMITS, type EntityName } from "@ronda/domain";
import { eq, sql } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { isAnyOf } from "../../platform/database/bulk";
import { alertEntities } from "../alerts/alerts.table";
import { entities } from "../entities/entities.table";
import type { AlertEvent } from "./alert-event";

interface Groups {
  grown: { id: string }[];
  alertOf(event: AlertEvent): string;
}

/** The entities that each alert gains, while it has room: a botnet must not fill the list with its addresses. */
export async function newLinks(
  ctx: Context,
  events: AlertEvent[],
  groups: Groups,
) {
  const held = await namesHeldBy(ctx, groups.grown);
  const links: { alertId: string; name: EntityName }[] = [];
  for (const event of events) {
    const alertId = groups.alertOf(event);
    const names = held.get(alertId) ?? new Set();
    held.set(alertId, names);
    for (const name of event.entities) {
      if (names.size >= ALERT_LIMITS.entitiesOfAlert) break;
      const text = `${name.type} ${name.value}`;
      if (!names.has(text)) links.push({ alertId, name });
      names.add(text);
    }
  }
  return links;
}

async function namesHeldBy({ db }: Context, alerts: { id: string }[]) {
  const { alertId, entityId } = alertEntities;
  const rows = await db
    .select({
      alertId,
      names: sql<
        string[]
      >`json_agg(${entities.type} || ' ' || ${entities.value})`,
    })
    .from(alertEntities)
    .innerJoin(entities, eq(entities.id, entityId))
    .where(
      isAnyOf(
        alertId,
        alerts.map(({ id }) => id),
      ),
    )
    .groupBy(alertId);
  return new Map(rows.map((row) => [row.alertId, new Set(row.names)]));
}
