import {
  MAX_SCOPES,
  SCAN_STATUSES,
  SEVERITY_BANDS,
  VULNERABILITY_SEVERITIES,
} from "@ronda/domain";
import { z } from "zod";
import { oneLine } from "./account-fields";
import { Asset } from "./assets";
import { endpoint } from "./endpoint";
import { Done, Id, IdParams, plainText, Timestamp } from "./fields";
import { listQuery, PageFacts } from "./list";
import { Named } from "./money-fields";
import { SCAN_MANAGERS, SCAN_READERS, SCAN_RUNNERS } from "./scan-access";

export const PROJECT_LIMITS = {
  name: 200,
  description: 2000,
  dueDays: 730,
} as const;

export const TREND_SPANS = ["30", "90", "365"] as const;
export type TrendSpan = (typeof TREND_SPANS)[number];

const OpenCounts = z.record(z.enum(VULNERABILITY_SEVERITIES), z.int());
export type OpenCounts = z.infer<typeof OpenCounts>;

const DaysToFix = z
  .record(z.enum(SEVERITY_BANDS), z.int().min(1).max(PROJECT_LIMITS.dueDays))
  .describe("Days to fix a vulnerability, from when it opened.");

export const ProjectInput = z.object({
  name: oneLine(PROJECT_LIMITS.name).min(1),
  description: plainText(PROJECT_LIMITS.description).optional(),
  due_days: DaysToFix.optional(),
});
export type ProjectInput = z.output<typeof ProjectInput>;

export const Project = z.object({
  _id: Id,
  name: z.string(),
  description: z.string(),
  company: Named,
  program: Id.nullable().describe("The `pva` whose scans it holds."),
  due_days: DaysToFix,
  open: OpenCounts,
  overdue: z.int(),
  last_scan: z
    .object({
      _id: Id,
      status: z.enum(SCAN_STATUSES),
      is_cancelled: z.boolean(),
      created_at: Timestamp,
    })
    .nullable()
    .describe("Dry runs aside."),
  under_way: z.int().describe("How many of its scans are queued or running."),
  created_at: Timestamp,
  allowed_actions: z.array(
    z.enum(["run", "edit", "delete", "read_assets", "manage_assets"]),
  ),
});
export type Project = z.infer<typeof Project>;

const OneProject = z.object({ project: Project });

export const listProjects = endpoint({
  method: "GET",
  path: "/scan/:role/project/list",
  summary: "Projects, each with what is open in it",
  access: SCAN_READERS,
  query: listQuery({
    filters: { company: Id, program: Id },
    sorts: ["name", "created_at"],
    defaultSort: "name",
  }),
  response: PageFacts.extend({ project: z.array(Project) }),
});

export const projectDetail = endpoint({
  method: "GET",
  path: "/scan/:role/project/detail/:id",
  summary: "One project",
  access: SCAN_READERS,
  params: IdParams,
  response: OneProject,
});

export const projectTrend = endpoint({
  method: "GET",
  path: "/scan/:role/project/trend/:id",
  summary: "What was open at the end of each day in Jakarta, up to today",
  access: SCAN_READERS,
  params: IdParams,
  query: z.object({ days: z.enum(TREND_SPANS).default("90") }),
  response: z.object({
    trend: z.array(z.object({ day: z.iso.date(), open: OpenCounts })),
  }),
});

export const createProject = endpoint({
  method: "POST",
  path: "/scan/company/project/create",
  summary: "Start a project. Its name need not be unique",
  access: SCAN_MANAGERS,
  body: ProjectInput,
  response: OneProject,
  hourlyLimit: 600,
});

export const openProgramProject = endpoint({
  method: "POST",
  path: "/scan/:role/program/project/:id",
  summary: "A `pva` program's project, which the first call makes",
  access: SCAN_RUNNERS,
  params: IdParams,
  response: OneProject,
});

export const updateProject = endpoint({
  method: "PUT",
  path: "/scan/company/project/update/:id",
  summary: "Change a project. A field that is left out stays as it is",
  access: SCAN_MANAGERS,
  params: IdParams,
  body: ProjectInput.partial(),
  response: OneProject,
});

export const deleteProject = endpoint({
  method: "DELETE",
  path: "/scan/:role/project/delete/:id",
  summary:
    "Delete a project with its scans and vulnerabilities. A company deletes its own, and an admin a program's",
  access: { ...SCAN_MANAGERS, roles: SCAN_READERS.roles },
  params: IdParams,
  response: Done,
});

export const listProjectAssets = endpoint({
  method: "GET",
  path: "/scan/:role/project/asset/list/:id",
  summary: "A project's assets. Needs `program:read` as well",
  access: SCAN_READERS,
  params: IdParams,
  query: listQuery({ filters: {}, sorts: ["name"], defaultSort: "name" }),
  response: PageFacts.extend({ asset: z.array(Asset) }),
});

const ChosenAssets = z.object({
  assets: z.array(Id).min(1).max(MAX_SCOPES),
});

export const addProjectAssets = endpoint({
  method: "POST",
  path: "/scan/company/project/asset/add/:id",
  summary: "Add assets from the inventory. Needs `program:read` as well",
  access: SCAN_MANAGERS,
  params: IdParams,
  body: ChosenAssets,
  response: Done,
});

export const removeProjectAssets = endpoint({
  method: "POST",
  path: "/scan/company/project/asset/remove/:id",
  summary:
    "Take assets out of a project. Their vulnerabilities stay. Needs `program:read` as well",
  access: SCAN_MANAGERS,
  params: IdParams,
  body: ChosenAssets,
  response: Done,
});
