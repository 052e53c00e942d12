import {
  ADMIN_ROLES,
  PROFILING_KINDS,
  PROFILING_LIMITS as LIMITS,
  PROFILING_STATUSES,
  PROGRAM_STATUSES,
  PROGRAM_TYPES,
  RISKS,
  STAFF_ROLES,
} from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Done, Id, IdParams } from "./fields";
import { listQuery, PageFacts } from "./list";
import { SheetFormat } from "./money-fields";
import {
  ProfilingEntry,
  ProfilingEntryInput,
  ProfilingEntryQuery,
  ProfilingReview,
} from "./profiling-entries";

const Heading = z.object({
  _id: Id,
  name: z.string(),
  company_name: z.string(),
  type: z.enum(PROGRAM_TYPES),
  status: z.enum(PROGRAM_STATUSES),
});

export const ProfilingRow = Heading.extend({
  waiting: z.int(),
  accepted: z.int(),
  rejected: z.int(),
});
export type ProfilingRow = z.infer<typeof ProfilingRow>;

export const ProfilingSummary = z.object({
  program: Heading,
  counts: z
    .array(
      z.object({
        kind: z.enum(PROFILING_KINDS),
        risk: z.enum(RISKS),
        status: z.enum(PROFILING_STATUSES),
        count: z.int(),
      }),
    )
    .describe("A company is told of accepted entries alone."),
  allowed_actions: z.array(
    z.enum(["read_entries", "report", "review", "export"]),
  ),
});
export type ProfilingSummary = z.infer<typeof ProfilingSummary>;

const permission = "finding:read";
const reporters = {
  roles: ["guardian"],
  permission: "finding:submit",
} as const;

export const listProfilingPrograms = endpoint({
  method: "GET",
  path: "/bugbounty/internal/profiling/list",
  summary: "Profiling programs that have opened, with their counts",
  access: { roles: STAFF_ROLES, permission },
  query: listQuery({
    filters: { status: z.enum(PROGRAM_STATUSES) },
    sorts: ["name", "waiting"],
    defaultSort: "-waiting",
  }),
  response: PageFacts.extend({
    profiling: z.array(ProfilingRow),
    waiting: z.int().describe("Entries, in all programs."),
  }),
});

export const profilingSummary = endpoint({
  method: "GET",
  path: "/bugbounty/:role/profiling/summary/:id",
  summary: "A program's entries, counted by kind, risk and status",
  access: { roles: ["guardian", "company", ...STAFF_ROLES], permission },
  params: IdParams,
  response: ProfilingSummary,
});

export const listProfilingEntries = endpoint({
  method: "GET",
  path: "/bugbounty/:role/profiling/entry/list/:id",
  summary: "A program's entries. Its company gets the accepted ones",
  access: { roles: ["guardian", "company", ...ADMIN_ROLES], permission },
  params: IdParams,
  query: ProfilingEntryQuery,
  response: PageFacts.extend({ entry: z.array(ProfilingEntry) }),
});

export const exportProfilingEntries = endpoint({
  method: "GET",
  path: "/bugbounty/:role/profiling/entry/export/:id",
  summary: "Every page of the list, for the same filters, as a spreadsheet",
  access: { roles: ["company", ...ADMIN_ROLES], permission },
  hourlyLimit: 60,
  params: IdParams,
  query: ProfilingEntryQuery.pick({ q: true, search: true, sort: true }).extend(
    { format: SheetFormat },
  ),
  isDownload: true,
  response: z.unknown(),
});

// Not `idempotent`: that keeps a digest of the request, against which a secret
// could be guessed. Sending it again adds nothing in any case.
export const reportProfilingEntries = endpoint({
  method: "POST",
  path: "/bugbounty/guardian/profiling/entry/create/:id",
  summary: "Report an entry for each value that the program does not have yet",
  access: reporters,
  params: IdParams,
  body: ProfilingEntryInput,
  response: z.object({
    entry: z.array(ProfilingEntry),
    repeats: z.array(z.string()).describe("The values that were left out."),
  }),
});

export const updateProfilingEntry = endpoint({
  method: "PUT",
  path: "/bugbounty/guardian/profiling/entry/update/:id",
  summary: "Edit one's own waiting entry. With no secret, its mask stays",
  access: reporters,
  params: IdParams,
  body: ProfilingEntryInput,
  response: z.object({ entry: ProfilingEntry }),
});

export const withdrawProfilingEntry = endpoint({
  method: "DELETE",
  path: "/bugbounty/guardian/profiling/entry/delete/:id",
  summary: "Withdraw one's own waiting entry, which erases it",
  access: reporters,
  params: IdParams,
  response: Done,
});

export const reviewProfilingEntries = endpoint({
  method: "POST",
  path: "/bugbounty/internal/profiling/review/:id",
  summary: "Accept, re-rate or reject a program's entries, all or none",
  access: { roles: ADMIN_ROLES, permission: "finding:triage" },
  params: IdParams,
  body: ProfilingReview,
  response: Done,
});

export const addProfilingAssets = endpoint({
  method: "POST",
  path: "/bugbounty/company/profiling/add-assets/:id",
  summary: "Add a program's accepted domains and hosts to the inventory",
  access: { roles: ["company"], permission: "program:manage" },
  params: IdParams,
  body: z.object({ entries: z.array(Id).min(1).max(LIMITS.atOnce) }),
  response: z.object({
    created: z.int().describe("A name that is there already adds nothing."),
  }),
});
