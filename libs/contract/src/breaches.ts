import { BREACH_LIMITS } from "@ronda/domain";
import { z } from "zod";
import { Breach, NoticeFacts } from "./breach-records";
import { Moment, WithReason } from "./casework-fields";
import { endpoint } from "./endpoint";
import { Id, IdParams, plainText } from "./fields";
import { ALERT_RESPONDERS, INCIDENT_READERS } from "./incident-access";

const Known = z.object({ known_at: Moment.describe("Not in the future.") });
const Moved = Known.extend(WithReason.shape);

/** The duty is the company's own, so staff never act on it, even in its name. */
const change = {
  method: "POST",
  access: { ...ALERT_RESPONDERS, inPerson: true },
  params: IdParams,
  response: z.object({ breach: Breach }),
} as const;

export const breachDetail = endpoint({
  method: "GET",
  path: "/incident/:role/breach/detail/:id",
  summary:
    "An incident's legal deadlines, with the facts and drafts of notices",
  access: INCIDENT_READERS,
  params: IdParams,
  response: change.response,
});

export const markBreach = endpoint({
  ...change,
  path: "/incident/company/breach/mark/:id",
  summary:
    "Mark an incident as a personal-data breach, which starts its deadlines",
  body: Known,
});

export const moveBreach = endpoint({
  ...change,
  path: "/incident/company/breach/move/:id",
  summary: "Correct when the company knew of a breach",
  body: Moved,
});

export const withdrawBreach = endpoint({
  ...change,
  path: "/incident/company/breach/withdraw/:id",
  summary: "Say that an incident is no breach after all. Sent notices stay",
  body: WithReason,
});

export const saveNoticeFacts = endpoint({
  ...change,
  method: "PUT",
  path: "/incident/company/breach/facts/:id",
  summary: "Save the facts from which an incident's notices are drafted",
  body: NoticeFacts.extend({ revision: z.int().min(0) }),
});

export const addPublicNotice = endpoint({
  ...change,
  path: "/incident/company/breach/add-public/:id",
  summary: "Add a notice to the public to a breach",
});

export const addRegulatorNotice = endpoint({
  ...change,
  path: "/incident/company/breach/add-regulator/:id",
  summary: "Start a regulator's deadline on an incident",
  body: z.object({
    regulator: Id,
    known_at: Moment.optional().describe(
      "Needed if its scope is `any`. Otherwise the breach's time is used.",
    ),
  }),
});

export const moveNotice = endpoint({
  ...change,
  path: "/incident/company/notice/move/:id",
  summary: "Correct the start of a deadline that does not follow the breach",
  body: Moved,
});

export const removeNotice = endpoint({
  ...change,
  path: "/incident/company/notice/remove/:id",
  summary: "Drop an unsent notice to a regulator or the public",
  body: WithReason,
});

export const recordNoticeSent = endpoint({
  ...change,
  path: "/incident/company/notice/sent/:id",
  summary: "Record that a notice was sent, which freezes its text",
  body: z.object({
    sent_at: Moment,
    channel: plainText(BREACH_LIMITS.channel).min(1),
  }),
});

export const undoNoticeSent = endpoint({
  ...change,
  path: "/incident/company/notice/unsent/:id",
  summary: "Undo the record that a notice was sent",
  body: WithReason,
});
