import { CASEWORK_LIMITS } from "@ronda/domain";
import { z } from "zod";
import { WithReason } from "./casework-fields";
import { endpoint } from "./endpoint";
import { Done, exactText, Id, IdParams, Timestamp } from "./fields";
import { Person } from "./finding-records";
import { INCIDENT_READERS, INCIDENT_RESPONDERS } from "./incident-access";

export const IncidentEvidence = z.object({
  _id: Id,
  name: z.string(),
  size: z.int(),
  sha256: z.string().describe("Of the bytes as they arrived, in hex."),
  note: z.string().nullable(),
  added_by: Person,
  added_at: Timestamp,
  allowed_actions: z.array(z.enum(["download", "remove"])),
});
export type IncidentEvidence = z.infer<typeof IncidentEvidence>;

export const EvidenceFields = z.object({
  note: exactText(CASEWORK_LIMITS.evidenceNote).optional(),
});

export const listIncidentEvidence = endpoint({
  method: "GET",
  path: "/incident/:role/evidence/list/:id",
  summary: "An incident's evidence, oldest first",
  access: INCIDENT_READERS,
  params: IdParams,
  response: z.object({ evidence: z.array(IncidentEvidence) }),
});

export const addIncidentEvidence = endpoint({
  method: "POST",
  path: "/incident/:role/evidence/create/:id",
  summary: "Add a file to an incident. It is stored exactly as sent",
  access: INCIDENT_RESPONDERS,
  params: IdParams,
  encoding: "multipart",
  hourlyLimit: 300,
  body: EvidenceFields.extend({ file: z.file() }),
  response: z.object({ evidence: IncidentEvidence }),
});

export const downloadIncidentEvidence = endpoint({
  method: "GET",
  path: "/incident/:role/evidence/download/:id",
  summary: "The file, always as an attachment. Each download is audited",
  access: INCIDENT_READERS,
  params: IdParams,
  isDownload: true,
  response: z.unknown(),
});

export const removeIncidentEvidence = endpoint({
  method: "POST",
  path: "/incident/:role/evidence/remove/:id",
  summary: "Erase the file. Its name and SHA-256 stay on the timeline",
  access: { ...INCIDENT_RESPONDERS, inPerson: true },
  params: IdParams,
  body: WithReason,
  response: Done,
});
