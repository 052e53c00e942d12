import {
  ADMIN_ROLES,
  ASSESSMENT_TYPES,
  PROGRAM_TYPES,
  REQUEST_KINDS,
  REQUEST_STATUSES,
  TESTING_REQUEST_KINDS,
  type RequestKind,
} from "@ronda/domain";
import { z } from "zod";
import { Email, Name, Reason } from "./account-fields";
import { Meeting } from "./demo-booking";
import { endpoint } from "./endpoint";
import { Id, IdParams, Timestamp } from "./fields";
import { listQuery, PageFacts } from "./list";
import { Named } from "./money-fields";
import { PdpResult } from "./pdp-assist";
import { EstimateRecord, SizedTargetRecord } from "./prices";

export const InboxRow = z.object({
  _id: Id,
  reference: z.string(),
  kind: z.enum(REQUEST_KINDS),
  status: z.enum(REQUEST_STATUSES),
  company_name: z.string().describe("As typed, if a visitor sent it."),
  service: z
    .enum(ASSESSMENT_TYPES)
    .nullable()
    .describe("Null if it asks for no testing."),
  targets: z.array(SizedTargetRecord),
  estimate: EstimateRecord.nullable().describe("As when it was sent."),
  program: Named.extend({ type: z.enum(PROGRAM_TYPES) }).nullable(),
  close_reason: z.string().nullable(),
  created_at: Timestamp,
});
export type InboxRow = z.infer<typeof InboxRow>;

export const RequestSummary = InboxRow.extend({
  kind: z.enum(TESTING_REQUEST_KINDS),
  service: z.enum(ASSESSMENT_TYPES),
});
export type RequestSummary = z.infer<typeof RequestSummary>;

export const ProjectRequest = InboxRow.extend({
  contact: z.object({
    full_name: z.string(),
    email: z.string().nullable().describe("A visitor's is not verified."),
    phone: z.string().nullable(),
  }),
  company: Named.nullable().describe("The one whose member sent it."),
  suggested_company: Named.nullable().describe(
    "For a visitor's: the one in which the contact has an account.",
  ),
  invitation: z
    .object({ email: z.string(), company_name: z.string(), sent_at: Timestamp })
    .nullable()
    .describe("While it is open."),
  start_date: z.string().nullable(),
  end_date: z.string().nullable(),
  notes: z.string(),
  pdp_result: PdpResult.nullable().describe("If its sender shared answers."),
  meeting: Meeting.nullable().describe("Of a demo booking."),
  allowed_actions: z.array(z.enum(["convert", "invite", "close"])),
});
export type ProjectRequest = z.infer<typeof ProjectRequest>;

const OneRequest = z.object({ request: ProjectRequest });
const admins = { roles: ADMIN_ROLES, permission: "program:manage" } as const;

const queryOver = (kinds: readonly RequestKind[]) =>
  listQuery({
    filters: {
      status: z.enum(REQUEST_STATUSES),
      kind: z.enum(kinds),
      service: z.enum(ASSESSMENT_TYPES),
    },
    sorts: ["created_at"],
    defaultSort: "-created_at",
  });

export const listInbox = endpoint({
  method: "GET",
  path: "/quotation/internal/inbox/list",
  summary: "The inbox: requests of every kind, to which more may be added",
  access: admins,
  query: queryOver(REQUEST_KINDS),
  response: PageFacts.extend({ request: z.array(InboxRow) }),
});

export const listRequests = endpoint({
  method: "GET",
  path: "/quotation/:role/request/list",
  summary: "Requests for testing: all of them, or a company's own",
  access: { ...admins, roles: ["company", ...ADMIN_ROLES] },
  query: queryOver(TESTING_REQUEST_KINDS),
  response: PageFacts.extend({ request: z.array(RequestSummary) }),
});

export const requestDetail = endpoint({
  method: "GET",
  path: "/quotation/internal/request/detail/:id",
  summary: "A request, with its contact",
  access: admins,
  params: IdParams,
  response: OneRequest,
});

export const convertRequest = endpoint({
  method: "POST",
  path: "/quotation/internal/request/convert/:id",
  summary: "Make a draft program of a request. It has one at most",
  access: admins,
  params: IdParams,
  body: z.object({
    name: Name.describe("The program's."),
    company: Id.describe("For a company's own request, that company."),
  }),
  response: OneRequest,
});

export const inviteContact = endpoint({
  method: "POST",
  path: "/quotation/internal/request/invite/:id",
  summary:
    "Invite a visitor to own a new company, in place of any earlier invitation",
  access: { roles: ADMIN_ROLES },
  params: IdParams,
  body: z.object({ company_name: Name, email: Email }),
  response: OneRequest,
});

export const closeRequest = endpoint({
  method: "POST",
  path: "/quotation/internal/request/close/:id",
  summary: "Close a request without a program",
  access: admins,
  params: IdParams,
  body: z.object({
    reason: Reason.describe("A company reads it. A visitor is not told."),
  }),
  response: OneRequest,
});
