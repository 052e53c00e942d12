import { SEVERITIES } from "@ronda/domain";
import { z } from "zod";
import { NoticeFacts, NoticeRecord } from "./breach-records";
import { endpoint } from "./endpoint";
import { EntityRef } from "./entities";
import { Id, IdParams, Timestamp } from "./fields";
import { INCIDENT_READERS } from "./incident-access";
import { IncidentEvidence } from "./incident-evidence";
import { Incident } from "./incident-records";
import { IncidentTask } from "./incident-tasks";
import { IncidentEntry } from "./incident-timeline";

export const INCIDENT_REPORT_LIMITS = {
  timeline: 2000,
  entities: 1000,
  alerts: 100,
} as const;

const capped = <Row extends z.ZodType>(row: Row) =>
  z.object({
    rows: z.array(row),
    count: z.int().describe("Of all, which may be more than are given."),
  });

const AlertInBrief = z.object({
  _id: Id,
  title: z.string(),
  source: z.string(),
  severity: z.enum(SEVERITIES),
  count: z.int(),
  first_seen_at: Timestamp,
  last_seen_at: Timestamp,
});

export const IncidentReport = z.object({
  made_at: Timestamp,
  incident: Incident,
  timeline: capped(IncidentEntry).describe("The earliest first."),
  entities: capped(EntityRef),
  alerts: capped(AlertInBrief).describe("The most severe first."),
  tasks: z.array(IncidentTask),
  evidence: z.array(IncidentEvidence),
  breach: NoticeFacts.pick({
    data_kinds: true,
    other_data: true,
    people: true,
    is_estimate: true,
  })
    .extend({ known_at: Timestamp })
    .nullable(),
  notices: z.array(NoticeRecord),
});
export type IncidentReport = z.infer<typeof IncidentReport>;

const reading = {
  access: INCIDENT_READERS,
  params: IdParams,
  response: z.object({ report: IncidentReport }),
} as const;

export const incidentReport = endpoint({
  ...reading,
  method: "GET",
  path: "/incident/:role/report/detail/:id",
  summary: "All that an incident's report says, as it stands",
});

export const exportIncidentReport = endpoint({
  ...reading,
  method: "POST",
  path: "/incident/:role/report/export/:id",
  summary: "The same, to make a document of. It is audited",
  onlyReads: true,
  hourlyLimit: 120,
});
