import type { InputOf, listIncidents } from "@ronda/contract";
import { and, eq, isNull, ne, or, sql, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { holds, matching, oneOf, within } from "../../platform/database/lists";
import { alertEntities, alerts } from "../alerts/alerts.table";
import { incidentEntities } from "../entities/entities.table";
import { visibleFindings } from "../findings/findings.policy";
import { findings } from "../findings/findings.table";
import { incidents } from "./incidents.table";

export const isOpen = ne(incidents.phase, "closed");

export const incidentsMatching = (search?: string) =>
  matching(search, incidents.title, incidents.reference);

export function chosenIncidents(
  actor: Actor,
  { q, search }: InputOf<typeof listIncidents>["query"],
): SQL | undefined {
  return and(
    oneOf(incidents.phase, q.phase),
    holds(isOpen, q.open),
    oneOf(incidents.severity, q.severity),
    q.lead && or(...q.lead.map((lead) => isLedBy(actor, lead))),
    q.entity && involves(q.entity),
    q.finding && isEscalatedFrom(actor, q.finding),
    ...within(incidents.createdAt, q.opened_from, q.opened_to),
    ...within(incidents.closedAt, q.closed_from, q.closed_to),
    incidentsMatching(search),
  );
}

function isLedBy(actor: Actor, lead: string) {
  if (lead === "none") return isNull(incidents.leadId);
  return eq(incidents.leadId, lead === "me" ? actor.id : lead);
}

function involves(entityIds: string[]) {
  const added = sql`select ${incidentEntities.incidentId} from ${incidentEntities} where ${oneOf(incidentEntities.entityId, entityIds)}`;
  const alerted = sql`select ${alerts.incidentId} from ${alerts} join ${alertEntities} on ${eq(alertEntities.alertId, alerts.id)} where ${oneOf(alertEntities.entityId, entityIds)}`;
  return sql`${incidents.id} in (${added} union ${alerted})`;
}

function isEscalatedFrom(actor: Actor, findingIds: string[]) {
  const isChosen = and(oneOf(findings.id, findingIds), visibleFindings(actor));
  return sql`${incidents.findingId} in (select ${findings.id} from ${findings} where ${isChosen})`;
}
