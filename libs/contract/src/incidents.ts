import {
  INCIDENT_ACCOUNTS,
  INCIDENT_CLOCKS,
  INCIDENT_PHASES,
  MAX_TARGET_MINUTES,
  SEVERITY_BANDS,
} from "@ronda/domain";
import { z } from "zod";
import { oneLine } from "./account-fields";
import { endpoint } from "./endpoint";
import { Done, Id, IdParams, plainText } from "./fields";
import {
  ALERT_READERS,
  ALERT_RESPONDERS,
  INCIDENT_READERS,
  INCIDENT_RESPONDERS,
  RESPONSE_MANAGERS,
} from "./incident-access";
import { Incident, IncidentPerson, IncidentRow } from "./incident-records";
import { BooleanFilter, listQuery, PageFacts, TimeFilter } from "./list";

export const INCIDENT_LIMITS = {
  title: 200,
  account: 20_000,
  note: 2000,
  people: 100,
} as const;

const Title = oneLine(INCIDENT_LIMITS.title).min(1);
export const AccountText = z.string().max(INCIDENT_LIMITS.account);
const OneIncident = z.object({ incident: Incident });
const People = z.object({ people: z.array(IncidentPerson) });

export const NewIncident = z.object({
  title: Title,
  severity: z.enum(SEVERITY_BANDS),
  is_restricted: z
    .boolean()
    .optional()
    .describe("To the caller, until they name others."),
  summary: AccountText.optional(),
});
export type NewIncident = z.output<typeof NewIncident>;

export const listIncidents = endpoint({
  method: "GET",
  path: "/incident/:role/incident/list",
  summary: "Incidents. Search reads the title and the reference",
  access: INCIDENT_READERS,
  query: listQuery({
    filters: {
      phase: z.enum(INCIDENT_PHASES),
      open: BooleanFilter,
      severity: z.enum(SEVERITY_BANDS),
      lead: z.union([z.enum(["me", "none"]), Id]),
      entity: Id,
      finding: Id,
      opened_from: TimeFilter,
      opened_to: TimeFilter,
      closed_from: TimeFilter,
      closed_to: TimeFilter,
    },
    sorts: ["created_at", "closed_at", "severity", "phase", "title"],
    defaultSort: "-created_at",
  }),
  response: PageFacts.extend({ incident: z.array(IncidentRow) }),
});

export const incidentDetail = endpoint({
  method: "GET",
  path: "/incident/:role/incident/detail/:id",
  summary: "One incident",
  access: INCIDENT_READERS,
  params: IdParams,
  response: OneIncident,
});

export const createIncident = endpoint({
  method: "POST",
  path: "/incident/company/incident/create",
  summary: "Open an incident by hand",
  access: ALERT_RESPONDERS,
  body: NewIncident,
  response: OneIncident,
  idempotent: true,
  hourlyLimit: 600,
});

export const escalateFinding = endpoint({
  method: "POST",
  path: "/incident/company/finding/escalate/:id",
  summary:
    "Open an incident from a finding, once. None of the finding's text is copied. Needs `finding:read` as well",
  access: ALERT_RESPONDERS,
  params: IdParams,
  body: NewIncident,
  response: OneIncident,
});

export const IncidentEdit = z.object({
  revision: z.int().describe("As it was read. If it has risen since: 409."),
  title: Title.optional(),
  severity: z.enum(SEVERITY_BANDS).optional(),
  lead: Id.nullable().optional(),
  accounts: z.partialRecord(z.enum(INCIDENT_ACCOUNTS), AccountText).optional(),
});
export type IncidentEdit = z.output<typeof IncidentEdit>;

export const updateIncident = endpoint({
  method: "PUT",
  path: "/incident/:role/incident/update/:id",
  summary:
    "Edit an incident. What is left out stays. A closed one keeps its severity and lead",
  access: INCIDENT_RESPONDERS,
  params: IdParams,
  body: IncidentEdit,
  response: OneIncident,
});

export const PhaseMove = z.object({
  phase: z.enum(INCIDENT_PHASES),
  from: z
    .enum(INCIDENT_PHASES)
    .optional()
    .describe("If it has left this phase since: 409."),
  note: z
    .string()
    .max(INCIDENT_LIMITS.note)
    .optional()
    .describe("Needed to close and to reopen."),
});
export type PhaseMove = z.output<typeof PhaseMove>;

export const changeIncidentPhase = endpoint({
  method: "POST",
  path: "/incident/:role/incident/phase/:id",
  summary: "Move an incident to any other phase. Closing stops no legal clock",
  access: INCIDENT_RESPONDERS,
  params: IdParams,
  body: PhaseMove,
  response: OneIncident,
});

export const listIncidentPeople = endpoint({
  method: "GET",
  path: "/incident/:role/incident/people/:id",
  summary: "Who sees an incident now, with the admins while they are called in",
  access: INCIDENT_READERS,
  params: IdParams,
  response: People,
});

export const listResponseTeam = endpoint({
  method: "GET",
  path: "/incident/company/team/list",
  summary: "The company's members who may read incidents",
  access: ALERT_READERS,
  response: People,
});

const Colleagues = z.array(Id).max(INCIDENT_LIMITS.people).default([]);

export const AccessChange = z.object({
  is_restricted: z.boolean().optional(),
  add: Colleagues,
  remove: Colleagues,
});
export type AccessChange = z.output<typeof AccessChange>;

export const changeIncidentAccess = endpoint({
  method: "POST",
  path: "/incident/company/incident/access/:id",
  summary:
    "Restrict an incident, change who is named, or lift the restriction. Restricting names the caller and the lead",
  access: { ...ALERT_RESPONDERS, inPerson: true },
  params: IdParams,
  body: AccessChange,
  response: Done,
});

export const HelpCall = z.object({
  message: plainText(INCIDENT_LIMITS.note).min(1),
});
export type HelpCall = z.output<typeof HelpCall>;

export const callStaff = endpoint({
  method: "POST",
  path: "/incident/company/staff/call/:id",
  summary: "Ask staff for help. Every admin then sees the incident",
  access: { ...ALERT_RESPONDERS, inPerson: true },
  params: IdParams,
  body: HelpCall,
  response: OneIncident,
  hourlyLimit: 20,
});

export const releaseStaff = endpoint({
  method: "POST",
  path: "/incident/company/staff/release/:id",
  summary: "End staff's help, and with it their access",
  access: { ...ALERT_RESPONDERS, inPerson: true },
  params: IdParams,
  response: OneIncident,
});

const Targets = z.object({
  targets: z
    .record(
      z.enum(SEVERITY_BANDS),
      z.record(z.enum(INCIDENT_CLOCKS), z.int().min(1).max(MAX_TARGET_MINUTES)),
    )
    .describe("In minutes."),
});

export const incidentTargets = endpoint({
  method: "GET",
  path: "/incident/company/target/detail",
  summary: "The targets of the response clocks",
  access: ALERT_READERS,
  response: Targets.extend({ allowed_actions: z.array(z.enum(["edit"])) }),
});

export const updateIncidentTargets = endpoint({
  method: "PUT",
  path: "/incident/company/target/update",
  summary: "Set the targets, for open incidents too. Closed ones keep theirs",
  access: RESPONSE_MANAGERS,
  body: Targets,
  response: Done,
});
