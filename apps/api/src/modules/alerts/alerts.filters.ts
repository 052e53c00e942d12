import type { InputOf, listAlerts } from "@ronda/contract";
import { rankOfSeverity, readEntity } from "@ronda/domain";
import { and, or, sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { oneOf, within } from "../../platform/database/lists";
import { visibleAlerts } from "./alerts.policy";
import { alertEntities, alerts } from "./alerts.table";

export type AlertQuery = InputOf<typeof listAlerts>["query"];

const TRIGRAM = 3;

export function chosenAlerts(
  actor: Actor,
  { q, search }: Pick<AlertQuery, "q" | "search">,
) {
  return and(
    visibleAlerts(actor),
    oneOf(alerts.status, q.status),
    oneOf(alerts.severityRank, q.severity?.map(rankOfSeverity)),
    oneOf(alerts.category, q.category),
    oneOf(alerts.sourceId, q.source),
    oneOf(alerts.incidentId, q.incident),
    q.entity &&
      sql`${alerts.id} in (select ${alertEntities.alertId} from ${alertEntities} where ${oneOf(alertEntities.entityId, q.entity)})`,
    ...within(alerts.lastSeenAt, q.seen_from, q.seen_to),
    ...within(alerts.createdAt, q.arrived_from, q.arrived_to),
    search ? or(...spellingsOf(search).map(mentioning)) : undefined,
  );
}

/** A subject is shown defanged, so that is how people paste it. */
function spellingsOf(search: string): string[] {
  return [...new Set([search, readEntity(search)?.value ?? search])];
}

/** The index finds one or two characters only at the start of a word. */
function mentioning(text: string) {
  const start = text.length < TRIGRAM ? " " : "";
  const pattern = `%${start}${text.replace(/[\\%_]/g, "\\$&")}%`;
  return sql`${alerts.searchText} like lower(${pattern})`;
}
