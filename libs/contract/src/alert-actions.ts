import { z } from "zod";
import { endpoint } from "./endpoint";
import { Id, plainText } from "./fields";
import { ALERT_RESPONDERS } from "./incident-access";
import { IncidentRef } from "./incident-records";
import { NewIncident } from "./incidents";

const Chosen = z.object({
  alert: z
    .array(Id)
    .min(1)
    .max(1000)
    .describe(
      "If any is missing: 404. If the action suits none of them: 409. Neither changes anything.",
    ),
});

export const HandledAlerts = z.object({
  changed: z.int(),
  left: z.int().describe("Those whose status the action no longer suits."),
});
export type HandledAlerts = z.infer<typeof HandledAlerts>;

const Placed = HandledAlerts.extend({ incident: IncidentRef });

export const Dismissal = z.object({ reason: plainText(1000).min(1) });

export const acknowledgeAlerts = endpoint({
  method: "POST",
  path: "/incident/company/alert/acknowledge",
  summary: "Say that new alerts are being looked into",
  access: ALERT_RESPONDERS,
  body: Chosen,
  response: HandledAlerts,
});

export const dismissAlerts = endpoint({
  method: "POST",
  path: "/incident/company/alert/dismiss",
  summary: "Dismiss new or acknowledged alerts. A repeat starts a new alert",
  access: ALERT_RESPONDERS,
  body: Chosen.extend(Dismissal.shape),
  response: HandledAlerts,
});

export const restoreAlerts = endpoint({
  method: "POST",
  path: "/incident/company/alert/restore",
  summary: "Bring dismissed alerts back, as acknowledged",
  access: ALERT_RESPONDERS,
  body: Chosen,
  response: HandledAlerts,
});

export const escalateAlerts = endpoint({
  method: "POST",
  path: "/incident/company/alert/escalate",
  summary: "Open one incident from new or acknowledged alerts",
  access: ALERT_RESPONDERS,
  body: Chosen.extend(NewIncident.shape),
  response: Placed,
});

export const mergeAlerts = endpoint({
  method: "POST",
  path: "/incident/company/alert/merge",
  summary: "Put new or acknowledged alerts into an open incident",
  access: ALERT_RESPONDERS,
  body: Chosen.extend({ incident: Id }),
  response: Placed,
});

export const removeAlerts = endpoint({
  method: "POST",
  path: "/incident/company/alert/remove",
  summary: "Take alerts out of an open incident, and leave them acknowledged",
  access: ALERT_RESPONDERS,
  body: Chosen.extend({ incident: Id }),
  response: HandledAlerts,
});
