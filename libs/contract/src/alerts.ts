import {
  ALERT_CATEGORIES,
  ALERT_FORMATS,
  ALERT_STATUSES,
  VULNERABILITY_SEVERITIES,
} from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { EntityRef } from "./entities";
import { Id, IdParams, Timestamp } from "./fields";
import { INCIDENT_READERS } from "./incident-access";
import { IncidentRef } from "./incident-records";
import { listQuery, PageFacts, PageQuery, TimeFilter } from "./list";
import { Named } from "./money-fields";

export const ALERT_ACTIONS = [
  "acknowledge",
  "dismiss",
  "restore",
  "remove",
  "merge",
  "escalate",
] as const;
export type AlertAction = (typeof ALERT_ACTIONS)[number];

/** A list counts, and pages through, no more than this. */
export const MAX_LISTED_ALERTS = 10_000;
export const MAX_SHOWN_ALERT_ENTITIES = 100;

const Severity = z.enum(VULNERABILITY_SEVERITIES);

export const Alert = z.object({
  _id: Id,
  title: z.string(),
  rule: z.string(),
  severity: Severity.describe("The highest of its events'."),
  category: z.enum(ALERT_CATEGORIES),
  status: z.enum(ALERT_STATUSES),
  format: z.enum(ALERT_FORMATS),
  source: Named,
  subject: EntityRef.nullable().describe("What its repeats are grouped by."),
  count: z.int().describe("Of its events."),
  first_seen_at: Timestamp,
  last_seen_at: Timestamp,
  created_at: Timestamp.describe("When its first event arrived."),
  acknowledged_at: Timestamp.nullable().describe(
    "When anyone first acted on it, in whatever way.",
  ),
  handler: Named.nullable().describe("Who gave it its status."),
  handled_at: Timestamp.nullable(),
  dismiss_reason: z.string().nullable(),
  incident: IncidentRef.nullable(),
  allowed_actions: z.array(z.enum(ALERT_ACTIONS)),
});
export type Alert = z.infer<typeof Alert>;

export const listAlerts = endpoint({
  method: "GET",
  path: "/incident/:role/alert/list",
  summary:
    "Alerts. Search reads the title, rule and subject; `seen_*` the latest event's time",
  access: INCIDENT_READERS,
  query: listQuery({
    filters: {
      status: z.enum(ALERT_STATUSES),
      severity: Severity,
      category: z.enum(ALERT_CATEGORIES),
      source: Id,
      entity: Id,
      incident: Id,
      seen_from: TimeFilter,
      seen_to: TimeFilter,
      arrived_from: TimeFilter,
      arrived_to: TimeFilter,
    },
    sorts: ["last_seen_at", "created_at", "severity", "count"],
    defaultSort: "-last_seen_at",
  }),
  response: PageFacts.extend({
    alert: z.array(Alert),
    is_capped: z
      .boolean()
      .describe(
        `More than ${MAX_LISTED_ALERTS} match: \`count\` and the pages stop there.`,
      ),
  }),
});

export const AlertDetail = Alert.extend({
  entities: z
    .array(EntityRef)
    .describe(`Up to ${MAX_SHOWN_ALERT_ENTITIES}, its subject first.`),
  entity_count: z.int(),
});
export type AlertDetail = z.infer<typeof AlertDetail>;

export const alertDetail = endpoint({
  method: "GET",
  path: "/incident/:role/alert/detail/:id",
  summary: "An alert, with its entities",
  access: INCIDENT_READERS,
  params: IdParams,
  response: z.object({ alert: AlertDetail }),
});

export const AlertEvent = z.object({
  _id: z.string(),
  occurred_at: Timestamp,
  original: z.string().describe("What the source sent, as JSON text."),
});
export type AlertEvent = z.infer<typeof AlertEvent>;

export const listAlertEvents = endpoint({
  method: "GET",
  path: "/incident/:role/alert/events/:id",
  summary: "Each time that an alert's rule fired, latest first",
  access: INCIDENT_READERS,
  params: IdParams,
  query: PageQuery,
  response: PageFacts.extend({ event: z.array(AlertEvent) }),
});
