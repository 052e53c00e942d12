import { SEVERITY_BANDS, VULNERABILITY_SEVERITIES } from "@ronda/domain";
import { z } from "zod";
import { MAX_LISTED_ALERTS } from "./alerts";
import { RunningDeadline } from "./breach-records";
import { endpoint } from "./endpoint";
import { EntityRef } from "./entities";
import { Timestamp } from "./fields";
import { ALERT_READERS } from "./incident-access";
import { RunningClock } from "./incident-records";
import { TimeFilter } from "./list";
import { Named } from "./money-fields";
import { ThreatMap } from "./threat-map";

export const DASHBOARD_TOP = 5;

const AlertCounts = z.record(z.enum(VULNERABILITY_SEVERITIES), z.int());

const Period = z.object({
  since: TimeFilter.optional().describe("By default, a week ago."),
  until: TimeFilter.optional().describe("Included. By default, now."),
});
export type Period = z.output<typeof Period>;

const Median = z.object({
  seconds: z.int().nullable(),
  count: z.int().describe("How many it rests on."),
});
export type Median = z.infer<typeof Median>;

export const responseWork = endpoint({
  method: "GET",
  path: "/incident/company/dashboard/work",
  summary: "What waits for the company now",
  access: ALERT_READERS,
  response: z.object({
    deadlines: z.array(RunningDeadline),
    clocks: z.array(RunningClock),
    new_alerts: AlertCounts.describe(
      `Counting stops at one more than the ${MAX_LISTED_ALERTS} that a list holds.`,
    ),
    open_incidents: z.record(z.enum(SEVERITY_BANDS), z.int()),
    has_sources: z.boolean(),
    has_alerts: z.boolean(),
    has_incidents: z.boolean(),
  }),
});

export const responseFigures = endpoint({
  method: "GET",
  path: "/incident/company/dashboard/figures",
  summary: "Figures of the alerts last seen, and incidents closed, in a period",
  access: ALERT_READERS,
  query: Period.extend({
    points: z.coerce
      .number<number | string>()
      .int()
      .min(1)
      .max(100)
      .default(7)
      .describe("Into how many equal parts `trend` cuts the period."),
  }),
  response: z.object({
    alerts: z.int(),
    trend: z.array(AlertCounts),
    acknowledge: Median.describe(
      "From an alert's arrival to the first action.",
    ),
    resolve: Median.describe("From an incident's opening to its closing."),
    sources: z.array(Named.extend({ alerts: z.int() })),
    updated_at: Timestamp,
  }),
});

export const topEntities = endpoint({
  method: "GET",
  path: "/incident/company/dashboard/entities",
  summary: "The entities in the most alerts that were last seen in a period",
  access: ALERT_READERS,
  query: Period,
  response: z.object({
    entities: z.array(EntityRef.extend({ alerts: z.int() })),
  }),
});

export const ownThreatMap = endpoint({
  method: "GET",
  path: "/incident/company/threat-map/detail",
  summary:
    "Where the company's events came from, in the hours that begin in a period",
  access: ALERT_READERS,
  query: Period,
  response: ThreatMap,
});
