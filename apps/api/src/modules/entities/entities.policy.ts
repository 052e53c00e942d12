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
  return sql`${alerts.incidentId} = any(array(${hidden}))`;
}

/**
 * The one rule for who sees an entity: it is on their company's list, or in an
 * alert or an incident that they see. Its row alone shows nothing.
 */
export function visibleEntities(actor: Actor): SQL {
  const { entityId, incidentId } = incidentEntities;
  const inIncident = sql`${entities.id} in (select ${entityId} from ${incidentEntities} where ${isVisibleIncident(actor, incidentId)})`;
  const drawn = alertEntities.entityId;
  const linksOf = (chosen: SQL) =>
    sql`${alertEntities} join ${alerts} on ${itsAlert} where ${chosen}`;
  if (isAdmin(actor.role))
    return sql`(${inIncident} or ${entities.id} in (select ${drawn} from ${linksOf(visibleAlerts(actor))}))`;

  const { companyId } = actor;
  if (!companyId || !can(actor, "incident:read")) return NOTHING;
  // Few alerts are hidden, so it is quicker to find the entities that have no
  // alert beyond their hidden ones. As an array, they are found only once.
  const doubted = sql`select ${drawn}, count(*) from ${linksOf(hiddenAlerts(actor, companyId))} group by 1`;
  const hasMore = sql`exists (select from ${alertEntities} where ${drawn} = doubted.id offset doubted.hidden)`;
  const onlyHidden = sql`array(select id from (${doubted}) as doubted(id, hidden) where not ${hasMore})`;
  const inAlert = sql`(${entities.isDrawn} and ${entities.id} not in (select unnest(${onlyHidden})))`;
  return sql`(${eq(entities.companyId, companyId)} and (${isListed} or ${inIncident} or ${inAlert}))`;
}
