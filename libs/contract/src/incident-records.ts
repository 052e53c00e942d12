import {
  INCIDENT_ACCOUNTS,
  INCIDENT_CLOCKS,
  INCIDENT_PHASES,
  SEVERITY_BANDS,
} from "@ronda/domain";
import { z } from "zod";
import { Id, Timestamp } from "./fields";
import { Clock, Person } from "./finding-records";
import { Named } from "./money-fields";

export const IncidentRef = z.object({
  _id: Id,
  reference: z.string().describe("A short name to say aloud: INC-7K2M9QXA4D."),
  title: z.string(),
});
export type IncidentRef = z.infer<typeof IncidentRef>;

export const IncidentClock = Clock.extend({
  kind: z.enum(INCIDENT_CLOCKS),
  state: z.enum(["running", "done"]),
});
export type IncidentClock = z.infer<typeof IncidentClock>;

export const RunningClock = z.object({
  incident: IncidentRef,
  severity: z.enum(SEVERITY_BANDS),
  clock: IncidentClock,
});
export type RunningClock = z.infer<typeof RunningClock>;

export const IncidentRow = IncidentRef.extend({
  company: Named,
  severity: z.enum(SEVERITY_BANDS),
  phase: z.enum(INCIDENT_PHASES),
  lead: Person.nullable(),
  is_restricted: z.boolean(),
  staff_called_at: Timestamp.nullable().describe("Set while admins see it."),
  clock: IncidentClock.nullable().describe(
    "The running one that is due first.",
  ),
  created_at: Timestamp,
  closed_at: Timestamp.nullable(),
});
export type IncidentRow = z.infer<typeof IncidentRow>;

export const Incident = IncidentRow.extend({
  accounts: z
    .record(z.enum(INCIDENT_ACCOUNTS), z.string())
    .describe("Plain text, empty until written."),
  people: z.array(Person).describe("Those it is restricted to, if it is."),
  finding: z
    .object({ _id: Id, reference: z.string(), title: z.string() })
    .nullable()
    .describe("What it was escalated from. Only for those who may read it."),
  help_message: z.string().nullable().describe("What staff are asked for."),
  clocks: z.array(IncidentClock),
  revision: z.int().describe("Rises with each edit."),
  allowed_actions: z
    .array(
      z.enum([
        "respond",
        "annotate",
        "change_phase",
        "take_lead",
        "change_access",
        "call_staff",
        "release_staff",
      ]),
    )
    .describe("`annotate` outlasts closing, and `respond` does not."),
});
export type Incident = z.infer<typeof Incident>;

export const IncidentPerson = Person.extend({
  can_respond: z.boolean().describe("So they can lead it or take a task."),
});
export type IncidentPerson = z.infer<typeof IncidentPerson>;
