import { isAdmin } from "@ronda/domain";
import { eq, isNotNull, not, sql, type SQL } from "drizzle-orm";
import { can, type Actor } from "../../platform/actor";
import { NOTHING } from "../../platform/database/lists";
import { visibleAlerts } from "../alerts/alerts.policy";
import { alertEntities, alerts } from "../alerts/alerts.table";
import {
  isVisibleIncident,
  visibleIncidents,
} from "../incidents/incidents.policy";
import { incidents } from "../incidents/incidents.table";
import { entities, incidentEntities } from "./entities.table";

export const itsAlert = eq(alerts.id, alertEntities.alertId);

export const isListed = isNotNull(entities.listedAt);

/** The company's alerts that the actor does not see. */
export function hiddenAlerts(actor: Actor, companyId: string): SQL {
  const hidden = sql`select ${incidents.id} from ${incidents} where ${eq(incidents.companyId, companyId)} and ${not(visibleIncidents(actor))}`;
  return sql`${alerts.incidentId} in (${hidden})`;
}

/**
 * The one rule for who sees an entity: it is on their company's list, or in an
 * alert or an incident that they see. Its row alone shows nothing.
 */
export function visibleEntities(actor: Actor): SQL {
  const { entityId, incidentId } = incidentEntities;
  const inIncident = sql`${entities.id} in (select ${entityId} from ${incidentEntities} where ${isVisibleIncident(actor, incidentId)})`;
  const drawnFrom = (chosen: SQL) =>
    sql`select ${alertEntities.entityId} from ${alertEntities} join ${alerts} on ${itsAlert} where ${chosen}`;
  const inAlert = drawnFrom(visibleAlerts(actor));
  if (isAdmin(actor.role))
    return sql`(${inIncident} or ${entities.id} in (${inAlert}))`;

  const { companyId } = actor;
  if (!companyId || !can(actor, "incident:read")) return NOTHING;
  // Few alerts are hidden. So only their entities are searched for a visible
  // alert, and not all of the company's.
  const onlyHidden = sql`select id from (${drawnFrom(hiddenAlerts(actor, companyId))} group by 1) as doubted(id) where not exists (${inAlert} and ${alertEntities.entityId} = doubted.id offset 0) offset 0`;
  const byHand = sql`(${isListed} or ${inIncident})`;
  return sql`(${eq(entities.companyId, companyId)} and (${entities.isDrawn} or ${byHand}) and not exists (select from (${onlyHidden}) as hidden where hidden.id = ${entities.id} and not ${byHand}))`;
}
