import { ALERT_ACTIONS, type AlertAction } from "@ronda/contract";
import { isAdmin, type AlertStatus } from "@ronda/domain";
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

const UNDECIDED: AlertStatus[] = ["new", "acknowledged"];

export const ALERT_MOVES: Record<
  AlertAction,
  { from: AlertStatus[]; to: AlertStatus }
> = {
  acknowledge: { from: ["new"], to: "acknowledged" },
  dismiss: { from: UNDECIDED, to: "dismissed" },
  restore: { from: ["dismissed"], to: "acknowledged" },
  remove: { from: ["escalated"], to: "acknowledged" },
  merge: { from: UNDECIDED, to: "escalated" },
  escalate: { from: UNDECIDED, to: "escalated" },
};

/** Staff only read alerts, and a closed incident keeps those that it has. */
export function allowedAlertActions(
  actor: Actor,
  status: AlertStatus,
  isInClosedIncident: boolean,
): AlertAction[] {
  const mayAct = actor.role === "company" && can(actor, "incident:respond");
  if (!mayAct || isInClosedIncident) return [];
  return ALERT_ACTIONS.filter((action) =>
    ALERT_MOVES[action].from.includes(status),
  );
}
