import {
  ADMIN_ROLES,
  ASSET_TYPES,
  FINDING_STATUSES,
  PROGRAM_TYPES,
  RESOLUTIONS,
  SEVERITIES,
  STAFF_ROLES,
} from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Done, Id, IdParams } from "./fields";
import {
  DraftSave,
  DraftUpdate,
  FindingStatusInput,
  NewComment,
  NewFinding,
  StatusChange,
} from "./finding-inputs";
import { Finding, FindingComment, FindingRow } from "./finding-records";
import { BooleanFilter, listQuery, PageFacts, TimeFilter } from "./list";
import { SheetFormat } from "./money-fields";
import { RICH_TEXT_BODY_LIMIT } from "./rich-text";

const roles = ["guardian", "company", ...ADMIN_ROLES] as const;
const readers = { roles, permission: "finding:read" } as const;
const reporters = {
  roles: ["guardian"],
  permission: "finding:submit",
} as const;

export const OneFinding = z.object({ bugbountyprogramreport: Finding });

export const FindingQuery = listQuery({
  filters: {
    program: Id,
    program_type: z.enum(PROGRAM_TYPES),
    asset: Id,
    status: FindingStatusInput,
    resolution: z.enum(RESOLUTIONS),
    severity: z.enum(SEVERITIES),
    /** It is the caller's turn. */
    waiting: BooleanFilter,
    /** One of its running clocks is past its target. */
    overdue: BooleanFilter,
    needs_info: BooleanFilter,
    /** A share of it is offered to the caller. */
    offered: BooleanFilter,
    /** Its appeal awaits an answer. */
    appealed: BooleanFilter,
    assignee: z.union([z.enum(["me", "none"]), Id]),
    submitted_from: TimeFilter,
    submitted_to: TimeFilter,
    /** It is resolved, and was in this span. */
    resolved_from: TimeFilter,
    resolved_to: TimeFilter,
    /** It is not rejected, and was open at some time in this span. */
    open_from: TimeFilter,
    open_to: TimeFilter,
    /** Every finding has this one source. */
    source: z.literal("BugbountyProgram"),
  },
  sorts: [
    "created_at",
    "submitted_at",
    "status_changed_at",
    "title",
    "status",
    "cvss_score",
    "due_at",
  ],
  defaultSort: "-created_at",
});

export const listFindings = endpoint({
  method: "GET",
  path: "/bugbounty/:role/program/report/list",
  summary: "The findings that the caller may see",
  access: readers,
  query: FindingQuery,
  response: PageFacts.extend({ bugbountyprogramreport: z.array(FindingRow) }),
});

const SeverityCounts = z.record(z.enum(SEVERITIES), z.int());

export const countFindings = endpoint({
  method: "GET",
  path: "/bugbounty/:role/program/report/count",
  summary: "How many findings the list holds for the same filters",
  access: readers,
  query: FindingQuery.pick({ q: true, search: true }),
  response: z.object({
    total: z.int(),
    waiting: z.int(),
    overdue: z.int(),
    appealed: z.int(),
    by_status: z.record(z.enum(FINDING_STATUSES), z.int()),
    by_severity: SeverityCounts,
  }),
});

export const MAX_EXPORTED_ROWS = 20_000;

export const exportFindings = endpoint({
  method: "GET",
  path: "/bugbounty/:role/program/report/export",
  summary: "Every page of the list, for the same filters, as a spreadsheet",
  access: readers,
  hourlyLimit: 60,
  query: FindingQuery.pick({ q: true, search: true, sort: true }).extend({
    format: SheetFormat,
  }),
  isDownload: true,
  response: z.unknown(),
});

export const summariseFindings = endpoint({
  method: "POST",
  path: "/bugbounty/:role/program/report/summary",
  summary:
    "A program's findings by asset and severity, from validate on, without the rejected",
  access: { roles: ["company", ...STAFF_ROLES], permission: "finding:read" },
  onlyReads: true,
  body: z.object({ type: z.literal("asset-severity"), program: Id }),
  response: z.object({
    summary: z.array(
      z.object({
        _id: z.object({
          asset: Id,
          name: z.string(),
          asset_type: z.enum(ASSET_TYPES),
        }),
        informational: z.int().describe("With no score, or a score of 0."),
        low: z.int(),
        medium: z.int(),
        high: z.int(),
        critical: z.int(),
        total: z.int(),
      }),
    ),
  }),
});

export const findingDetail = endpoint({
  method: "GET",
  path: "/bugbounty/:role/program/report/detail/:id",
  summary: "A finding with its thread",
  access: readers,
  params: IdParams,
  response: OneFinding,
});

export const createFinding = endpoint({
  method: "POST",
  path: "/bugbounty/guardian/program/report/create",
  summary: "Submit a finding, or save it as a draft",
  access: reporters,
  body: NewFinding,
  bodyLimit: RICH_TEXT_BODY_LIMIT,
  idempotent: true,
  response: OneFinding,
});

export const updateDraft = endpoint({
  method: "PUT",
  path: "/bugbounty/guardian/program/report/update/:id",
  summary: "Replace a draft's fields, and submit it unless status is draft",
  access: reporters,
  params: IdParams,
  body: DraftUpdate,
  bodyLimit: RICH_TEXT_BODY_LIMIT,
  idempotent: true,
  response: OneFinding,
});

export const saveDraft = endpoint({
  method: "PUT",
  path: "/bugbounty/guardian/program/report/save/:id",
  summary:
    "Replace a draft's fields, with an answer small enough for autosaving",
  access: reporters,
  params: IdParams,
  body: DraftSave,
  bodyLimit: RICH_TEXT_BODY_LIMIT,
  idempotent: true,
  response: z.object({ revision: z.int() }),
});

export const deleteDraft = endpoint({
  method: "DELETE",
  path: "/bugbounty/guardian/program/report/delete/:id",
  summary: "Delete a draft",
  access: reporters,
  params: IdParams,
  response: Done,
});

export const changeFindingStatus = endpoint({
  method: "POST",
  path: "/bugbounty/:role/program/report/status/:id",
  summary: "Move a finding to another status, or re-score it",
  access: readers,
  writesWith: ["finding:submit", "finding:triage", "finding:fix"],
  params: IdParams,
  body: StatusChange,
  idempotent: true,
  response: OneFinding,
});

export const commentOnFinding = endpoint({
  method: "POST",
  path: "/bugbounty/:role/program/report/comment/:id",
  summary: "Add a comment or an internal note",
  access: { roles, permission: "finding:comment" },
  params: IdParams,
  body: NewComment,
  bodyLimit: RICH_TEXT_BODY_LIMIT,
  idempotent: true,
  response: FindingComment,
});
