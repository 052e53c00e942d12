import {
  ASSET_TYPES,
  BADGE_LEVELS,
  MEMBER_STATUSES,
  PROGRAM_STATUSES,
  PROGRAM_TYPES,
  SEVERITY_BANDS,
  STAFF_ROLES,
  TRIAGERS,
} from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Done, Id, IdParams, Rupiah, Timestamp } from "./fields";
import { BooleanFilter, listQuery, PageFacts } from "./list";
import { RichTextDocument } from "./rich-text";

export const Scope = z
  .object({
    _id: Id.describe("The asset's id, the same in every version."),
    name: z.string(),
    asset_type: z.enum(ASSET_TYPES),
    base_price: Rupiah.nullable().describe("Null: the program's applies."),
    base_price_currency: z.literal("IDR"),
    is_bounty_eligible: z.boolean(),
    min_cvss_score: z.number(),
    max_severity: z.enum(SEVERITY_BANDS).nullable(),
  })
  .meta({ id: "Scope" });
export type Scope = z.infer<typeof Scope>;

export const PROGRAM_ACTIONS = [
  "submit_report",
  "answer_invitation",
  "read_submissions",
  "read_summary",
] as const;
export type ProgramAction = (typeof PROGRAM_ACTIONS)[number];

export const ProgramRow = z.object({
  _id: Id,
  name: z.string(),
  company_id: Id,
  company_name: z.string(),
  company_badge: z.enum(BADGE_LEVELS).nullable(),
  logo: z.string().nullable(),
  type: z.enum(PROGRAM_TYPES),
  status: z.enum(PROGRAM_STATUSES),
  is_private: z.boolean(),
  triage_by: z.enum(TRIAGERS),
  about: z.string().describe("Empty for finance."),
  base_price: Rupiah,
  base_price_currency: z.literal("IDR"),
  scopes: z.array(Scope),
  membership: z
    .enum(MEMBER_STATUSES)
    .nullable()
    .describe("The calling guardian's own."),
  summary: z.object({
    total_report: z.int(),
    total_report_success: z.int().describe("Fixed; accepted risks are not."),
    total_disbursement_success_amount: Rupiah,
  }),
  budget: z
    .object({ available: Rupiah, owed: Rupiah })
    .nullable()
    .describe("For the company and staff, where the program pays."),
  expired_at: Timestamp.nullable(),
  created_at: Timestamp,
  allowed_actions: z.array(z.enum(PROGRAM_ACTIONS)),
});
export type ProgramRow = z.infer<typeof ProgramRow>;

export const Program = ProgramRow.extend({
  version: z.int(),
  report_number: z.string().describe("The program's reference."),
  methodology: z.string().nullable(),
  started_at: Timestamp.nullable(),
  duration_in_days: z.int().nullable(),
  duration_in_hours: z.int().nullable(),
  policy: RichTextDocument.nullable().describe("Null for finance."),
  scope: RichTextDocument.nullable().describe("Null for finance."),
  assets: z.array(Scope).describe("The same as scopes."),
  member: z
    .array(
      z.object({
        user_id: Id,
        full_name: z.string(),
        status: z.enum(MEMBER_STATUSES),
      }),
    )
    .describe("A guardian gets only their own entry."),
}).meta({ id: "Program" });
export type Program = z.infer<typeof Program>;

const readers = {
  roles: ["guardian", "company", ...STAFF_ROLES],
  permission: "program:read",
} as const;

export const listPrograms = endpoint({
  method: "GET",
  path: "/bugbounty/:role/program/list",
  summary: "The programs that the caller may see",
  access: readers,
  query: listQuery({
    filters: {
      type: z.enum(PROGRAM_TYPES),
      status: z.enum(PROGRAM_STATUSES),
      is_private: BooleanFilter,
      membership: z.enum(MEMBER_STATUSES),
      company: Id,
    },
    sorts: ["created_at", "name", "company_name", "base_price"],
    defaultSort: "-created_at",
  }),
  response: PageFacts.extend({ bugbountyprogram: z.array(ProgramRow) }),
});

export const programDetail = endpoint({
  method: "GET",
  path: "/bugbounty/:role/program/detail/:id",
  summary: "A program with its current policy and scope",
  access: readers,
  params: IdParams,
  response: z.object({ bugbountyprogram: Program }),
});

const invitee = { roles: ["guardian"], permission: "finding:submit" } as const;

export const acceptInvitation = endpoint({
  method: "POST",
  path: "/bugbounty/guardian/program/:id/member-accept",
  summary: "Accept an invitation to a private program",
  access: invitee,
  params: IdParams,
  response: Done,
});

export const rejectInvitation = endpoint({
  method: "POST",
  path: "/bugbounty/guardian/program/:id/member-reject",
  summary: "Reject an invitation to a private program",
  access: invitee,
  params: IdParams,
  response: Done,
});
