import { isAdmin } from "@ronda/domain";
import { eq, or, sql, type SQL } from "drizzle-orm";
import { can, type Actor } from "../../platform/actor";
import { NOTHING } from "../../platform/database/lists";
import { visibleAlerts } from "../alerts/alerts.policy";
import { alertEntities, alerts } from "../alerts/alerts.table";
import { isVisibleIncident } from "../incidents/incidents.policy";
import { entities, incidentEntities } from "./entities.table";

/**
 * The one rule for who sees an entity: it is on their company's list, or in an
 * alert or an incident that they see. Its row alone shows nothing.
 */
export function visibleEntities(actor: Actor): SQL {
  const inAlert = sql`exists (select from ${alertEntities} join ${alerts} on ${alerts.id} = ${alertEntities.alertId} where ${alertEntities.entityId} = ${entities.id} and ${visibleAlerts(actor)})`;
  const inIncident = sql`${entities.id} in (select ${incidentEntities.entityId} from ${incidentEntities} where ${isVisibleIncident(actor, incidentEntities.incidentId)})`;
  if (isAdmin(actor.role)) return sql`(${inIncident} or ${inAlert})`;
  if (!actor.companyId || !can(actor, "incident:read")) return NOTHING;
  return sql`(${eq(entities.companyId, actor.companyId)} and ${or(entities.isListed, inIncident, inAlert)})`;
}
