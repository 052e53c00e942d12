import {
  BADGE_LEVELS,
  ENGAGEMENT_STAGES,
  FUNDING_LEVELS,
  HOLD_CAUSES,
  MEMBER_STATUSES,
  PROGRAM_NEWS,
  PROGRAM_STATUSES,
  PROGRAM_STEP_NAMES,
  PROGRAM_TYPES,
  REQUIREMENTS,
  STAFF_ROLES,
  TRIAGERS,
} from "@ronda/domain";
import { z } from "zod";
import { AssetChecklist } from "./checklists";
import { endpoint } from "./endpoint";
import { Done, Id, IdParams, Rupiah, Timestamp } from "./fields";
import { BooleanFilter, listQuery, PageFacts, TimeFilter } from "./list";
import { Exclusion, ScopeTerms, Targets } from "./program-terms";
import { RichTextDocument } from "./rich-text";

export const Scope = ScopeTerms.extend({
  _id: Id.describe("The asset's id, the same in every version."),
  base_price_currency: z.literal("IDR"),
}).meta({ id: "Scope" });
export type Scope = z.infer<typeof Scope>;

export const PROGRAM_ACTIONS = [
  "submit_report",
  "answer_invitation",
  "read_submissions",
  "read_summary",
  "read_versions",
  "read_members",
  "read_credentials",
  "read_leaderboard",
  "read_disclosure_kit",
  "accept_confidentiality",
  "follow",
  "edit",
  "delete",
  "manage_members",
  "manage_credentials",
  "allocate",
  "read_engagement",
  "send_quote",
  "accept_quote",
  "assign",
  "complete",
  "cancel",
  "read_checklist",
  "mark_checklist",
  "manage_checklist",
  "read_profiling",
  "report_entry",
  "export_report",
  "export_word",
  "read_reports",
  "publish_report",
  "issue_certificate",
  "read_scans",
  "run_scans",
  ...PROGRAM_STEP_NAMES,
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
  stage: z.enum(ENGAGEMENT_STAGES).nullable().describe("Of an assessment."),
  is_private: z.boolean(),
  triage_by: z.enum(TRIAGERS),
  about: z.string().describe("Empty for finance."),
  base_price: Rupiah,
  base_price_currency: z.literal("IDR"),
  scopes: z.array(Scope).describe("A list leaves their instructions out."),
  membership: z
    .enum(MEMBER_STATUSES)
    .nullable()
    .describe("The calling guardian's own."),
  unmet_requirements: z
    .array(z.enum(REQUIREMENTS))
    .describe(
      "The calling guardian's. Policy and scope are withheld meanwhile.",
    ),
  is_following: z.boolean(),
  accepts_anonymous: z.boolean(),
  summary: z.object({
    total_report: z.int(),
    total_report_success: z.int().describe("Fixed; accepted risks are not."),
    total_disbursement_success_amount: Rupiah,
  }),
  budget: z
    .object({ available: Rupiah, owed: Rupiah })
    .nullable()
    .describe("For the company and staff, where the program pays."),
  funding: z
    .enum(FUNDING_LEVELS)
    .nullable()
    .describe(
      "Where the program pays. Funded: its budget covers its largest reward.",
    ),
  expired_at: Timestamp.nullable(),
  created_at: Timestamp,
  allowed_actions: z.array(z.enum(PROGRAM_ACTIONS)),
});
export type ProgramRow = z.infer<typeof ProgramRow>;

const Median = z
  .object({ seconds: z.int(), count: z.int() })
  .nullable()
  .describe("Time that passed, less pauses. Null with nothing to measure.");

export const Program = ProgramRow.extend({
  version: z.int(),
  version_created_at: Timestamp,
  revision: z.int().describe("Rises with each edit and change of status."),
  hold_cause: z
    .enum(HOLD_CAUSES)
    .nullable()
    .describe("For company and staff; `funds` for anyone."),
  status_reason: z
    .string()
    .nullable()
    .describe("Why it was sent back, held or closed. For company and admins."),
  report_number: z.string().describe("The program's reference."),
  methodology: z.string().nullable(),
  started_at: Timestamp.nullable(),
  duration_in_days: z.int().nullable(),
  duration_in_hours: z.int().nullable(),
  policy: RichTextDocument.nullable().describe("Null for finance."),
  scope: RichTextDocument.nullable().describe("Null for finance."),
  exclusions: z.array(Exclusion),
  requires_kyc: z.boolean(),
  confidentiality: RichTextDocument.nullable(),
  response_targets: Targets,
  response_times: z.object({
    first_response: Median,
    triage: Median,
    fix: Median,
  }),
  thanks: z
    .array(
      z.object({
        username: z.string(),
        photo: z.string().nullable(),
        fixed: z.int(),
      }),
    )
    .describe("Of a public program: the guardians with most findings fixed."),
  assets: z.array(Scope).describe("The same as scopes."),
  checklists: z
    .array(AssetChecklist)
    .optional()
    .describe("If `populate` names them. Empty without `read_checklist`."),
  member: z
    .array(
      z.object({
        user_id: Id,
        full_name: z.string(),
        status: z.enum(MEMBER_STATUSES),
      }),
    )
    .describe(
      "A guardian gets only their own entry. Until they accept, the name is their username.",
    ),
}).meta({ id: "Program" });
export type Program = z.infer<typeof Program>;

const readers = {
  roles: ["guardian", "company", ...STAFF_ROLES],
  permission: "program:read",
} as const;

const ProgramQuery = listQuery({
  filters: {
    type: z.enum(PROGRAM_TYPES),
    status: z.enum(PROGRAM_STATUSES),
    is_private: BooleanFilter,
    membership: z.enum(MEMBER_STATUSES),
    following: BooleanFilter,
    /** An assessment that has a quote, accepted or not. */
    is_quoted: BooleanFilter,
    /** It opened lately, or else its terms changed lately. */
    news: z.enum(PROGRAM_NEWS),
    created_from: TimeFilter,
    created_to: TimeFilter,
    company: Id,
  },
  sorts: [
    "created_at",
    "name",
    "company_name",
    "base_price",
    "changed_at",
    "expired_at",
  ],
  defaultSort: "-created_at",
});

const ProgramPage = PageFacts.extend({ bugbountyprogram: z.array(ProgramRow) });
export const OneProgram = z.object({ bugbountyprogram: Program });

export const listPrograms = endpoint({
  method: "GET",
  path: "/bugbounty/:role/program/list",
  summary: "The programs that the caller may see",
  access: readers,
  query: ProgramQuery,
  response: ProgramPage,
});

export const programDetail = endpoint({
  method: "GET",
  path: "/bugbounty/:role/program/detail/:id",
  summary: "A program with its current policy and scope",
  access: readers,
  params: IdParams,
  query: z
    .object({
      populate: z
        .union([z.string(), z.array(z.string())])
        .optional()
        .describe("With `checklists` among its words, they are included."),
    })
    .prefault({}),
  response: OneProgram,
});

export const listPublicPrograms = endpoint({
  method: "GET",
  path: "/bugbounty/public/program/list",
  summary: "The published public programs",
  access: "anyone",
  query: ProgramQuery,
  response: ProgramPage,
});

export const publicProgramDetail = endpoint({
  method: "GET",
  path: "/bugbounty/public/program/detail/:id",
  summary: "A published public program",
  access: "anyone",
  params: IdParams,
  response: OneProgram,
});

export const followProgram = endpoint({
  method: "POST",
  path: "/bugbounty/guardian/program/:id/follow",
  summary: "Start or stop hearing of a program's changes",
  access: { roles: ["guardian"], permission: "program:read" },
  params: IdParams,
  body: z.object({ is_following: z.boolean() }),
  response: Done,
});
