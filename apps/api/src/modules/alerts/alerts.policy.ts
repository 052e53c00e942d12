import { isAdmin } from "@ronda/domain";
import { eq, sql, type SQL } from "drizzle-orm";
import { can, type Actor } from "../../platform/actor";
import { NOTHING } from "../../platform/database/lists";
import {
  isInNoHiddenIncident,
  isVisibleIncident,
} from "../incidents/incidents.policy";
import { alerts } from "./alerts.table";

/** The one rule for who sees an alert. In an incident, it is as hidden as that is. */
export function visibleAlerts(actor: Actor): SQL {
  if (isAdmin(actor.role)) return isVisibleIncident(actor, alerts.incidentId);
  if (!actor.companyId || !can(actor, "incident:read")) return NOTHING;
  return sql`(${eq(alerts.companyId, actor.companyId)} and ${isInNoHiddenIncident(actor, alerts.incidentId)})`;
}
