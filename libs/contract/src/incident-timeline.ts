import { CASEWORK_LIMITS, TIMELINE_KINDS } from "@ronda/domain";
import { z } from "zod";
import { Moment, WithReason, Wording, writtenText } from "./casework-fields";
import { endpoint } from "./endpoint";
import { Done, Id, IdParams, Timestamp } from "./fields";
import { Person } from "./finding-records";
import { INCIDENT_READERS, INCIDENT_RESPONDERS } from "./incident-access";
import { listQuery, PageFacts } from "./list";

export const IncidentEntry = z.object({
  _id: Id.describe("Of kind alert, the alert's."),
  kind: z.enum(TIMELINE_KINDS),
  wording: Wording.describe("Of an event or a comment, its text."),
  note: z.string().nullable().describe("The reason or note given with it."),
  sha256: z.string().nullable().describe("Of the evidence that it is about."),
  actor: Person.nullable(),
  occurred_at: Timestamp,
  recorded_at: Timestamp,
  is_correction: z.boolean(),
  struck: z
    .object({
      by: Person.nullable(),
      at: Timestamp,
      reason: z.string().nullable().describe("Null if it was corrected."),
    })
    .nullable(),
  allowed_actions: z.array(z.enum(["correct", "strike"])),
});
export type IncidentEntry = z.infer<typeof IncidentEntry>;

export const listTimeline = endpoint({
  method: "GET",
  path: "/incident/:role/timeline/list/:id",
  summary: "An incident's events, comments and changes, and its first alerts",
  access: INCIDENT_READERS,
  params: IdParams,
  query: listQuery({
    filters: { kind: z.enum(TIMELINE_KINDS) },
    sorts: ["occurred_at", "recorded_at"],
    defaultSort: "-occurred_at",
  }),
  response: PageFacts.extend({
    entry: z.array(IncidentEntry),
    alerts_left_out: z.int(),
  }),
});

export const IncidentComment = z.object({
  text: writtenText(CASEWORK_LIMITS.text),
});
export type IncidentComment = z.infer<typeof IncidentComment>;

export const IncidentEvent = IncidentComment.extend({ occurred_at: Moment });
export type IncidentEvent = z.infer<typeof IncidentEvent>;

const writing = {
  method: "POST",
  access: INCIDENT_RESPONDERS,
  params: IdParams,
  response: Done,
  hourlyLimit: 600,
} as const;

export const commentOnIncident = endpoint({
  ...writing,
  path: "/incident/:role/timeline/comment/:id",
  summary: "Comment on an incident, open or closed",
  body: IncidentComment,
});

export const addIncidentEvent = endpoint({
  ...writing,
  path: "/incident/:role/event/create/:id",
  summary: "Add to an incident's timeline something that happened",
  body: IncidentEvent,
});

export const correctIncidentEvent = endpoint({
  ...writing,
  path: "/incident/:role/event/correct/:id",
  summary: "Strike out an event, and add the right one in its place",
  body: IncidentEvent,
});

export const strikeIncidentEvent = endpoint({
  ...writing,
  path: "/incident/:role/event/strike/:id",
  summary: "Strike out an event. It stays readable, and leaves the report",
  body: WithReason,
});
