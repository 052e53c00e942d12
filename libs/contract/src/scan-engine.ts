import {
  SCAN_ENGINES,
  SCAN_KINDS,
  SCAN_STATUSES,
  STAFF_ROLES,
} from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { IdParams } from "./fields";
import { BooleanFilter, listQuery, PageFacts } from "./list";
import { SCAN_RUNNERS } from "./scan-access";
import { ScanOrder, ScanTiming } from "./scan-schedules";
import { OneScan, Scan } from "./scans";

const STAFF = { roles: STAFF_ROLES, permission: "scan:read" } as const;

export const startScans = endpoint({
  method: "POST",
  path: "/scan/:role/project/start/:id",
  summary:
    "Queue a scan of each target, or of none. One that is under way already is given, not queued again",
  access: SCAN_RUNNERS,
  params: IdParams,
  body: ScanOrder.extend({
    repeat: ScanTiming.optional().describe("Schedules them too."),
  }),
  response: z.object({ scan: z.array(Scan) }),
  hourlyLimit: 120,
});

export const cancelScan = endpoint({
  method: "POST",
  path: "/scan/:role/scan/cancel/:id",
  summary: "Cancel a scan or an import that is queued or running",
  access: SCAN_RUNNERS,
  params: IdParams,
  response: OneScan,
});

export const retryScan = endpoint({
  method: "POST",
  path: "/scan/:role/scan/retry/:id",
  summary: "Run an engine's scan again, as a new scan",
  access: SCAN_RUNNERS,
  params: IdParams,
  response: OneScan,
  hourlyLimit: 120,
});

export const suggestTargets = endpoint({
  method: "GET",
  path: "/scan/:role/project/targets/:id",
  summary:
    "What an engine may scan of a project's earlier targets, its assets and the proved domains",
  access: SCAN_RUNNERS,
  params: IdParams,
  query: z
    .object({ engine: z.enum(SCAN_ENGINES).default("ronda") })
    .prefault({}),
  response: z.object({
    targets: z.array(z.string()),
    has_proof: z
      .boolean()
      .describe("Whether the company has proved anything for this engine."),
  }),
});

export const EngineState = z.object({
  engine: z.enum(SCAN_ENGINES),
  is_installed: z.boolean(),
  version: z.string().nullable(),
  minutes: z.int().describe("Its time limit."),
  needs_range: z
    .boolean()
    .describe("It scans only within an approved address range."),
});
export type EngineState = z.infer<typeof EngineState>;

export const listEngines = endpoint({
  method: "GET",
  path: "/scan/:role/engine/list",
  summary: "The engines, and which of them are installed",
  access: { roles: ["company", ...STAFF_ROLES], permission: "scan:read" },
  response: z.object({ engine: z.array(EngineState) }),
});

export const engineFigures = endpoint({
  method: "GET",
  path: "/scan/:role/engine/summary",
  summary: "How many scans and imports there are of each status, platform-wide",
  access: STAFF,
  response: z.object({
    queued: z.int(),
    running: z.int(),
    done: z.int().describe("In the last 24 hours."),
    failed: z.int().describe("In the last 24 hours, and not cancelled."),
  }),
});

export const ScanActivity = Scan.pick({
  company: true,
  engine: true,
  status: true,
  is_cancelled: true,
  progress: true,
  created: true,
  reopened: true,
  closed: true,
  merged: true,
  updated: true,
  created_at: true,
  started_at: true,
  finished_at: true,
}).extend({ _id: z.string().describe("Of the row. It opens no scan.") });
export type ScanActivity = z.infer<typeof ScanActivity>;

export const listScanActivity = endpoint({
  method: "GET",
  path: "/scan/:role/engine/activity",
  summary: "Every company's scans without their content, searched by company",
  access: STAFF,
  query: listQuery({
    filters: {
      status: z.enum(SCAN_STATUSES),
      engine: z.enum(SCAN_ENGINES),
      kind: z.enum(SCAN_KINDS),
      recently_failed: BooleanFilter,
    },
    sorts: ["created_at"],
    defaultSort: "-created_at",
  }),
  response: PageFacts.extend({ activity: z.array(ScanActivity) }),
});
