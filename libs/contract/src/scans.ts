import {
  SCAN_CHANGES,
  SCAN_ENGINES,
  SCAN_FORMATS,
  SCAN_KINDS,
  SCAN_STATUSES,
  VULNERABILITY_SEVERITIES,
} from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Id, IdParams, Timestamp } from "./fields";
import { BooleanFilter, listQuery, PageFacts } from "./list";
import { Named } from "./money-fields";
import { SCAN_READERS } from "./scan-access";

export const Scan = z.object({
  _id: Id,
  project: Named,
  company: Named,
  program_id: Id.nullable().describe(
    "Of a vulnerability assessment's project.",
  ),
  engine: z.enum(SCAN_ENGINES).nullable().describe("Null for an import."),
  target: z.string().nullable(),
  file_name: z.string().nullable(),
  format: z.enum(SCAN_FORMATS).nullable(),
  dry_run: z.boolean(),
  status: z.enum(SCAN_STATUSES),
  is_cancelled: z.boolean().describe("Its status is then `failed`."),
  progress: z.int().describe("In percent."),
  error: z.string().nullable(),
  records: z
    .int()
    .describe("A file's raw records, before any is split or merged."),
  created: z
    .int()
    .describe(
      "This and the five that follow count vulnerabilities, each once.",
    ),
  unchanged: z.int(),
  closed: z.int(),
  reopened: z.int(),
  merged: z
    .int()
    .describe("Known from another tool, and now from this one too."),
  updated: z.int().describe("Their severity changed."),
  started_by: Named.nullable().describe("Null if a schedule started it."),
  created_at: Timestamp,
  started_at: Timestamp.nullable(),
  finished_at: Timestamp.nullable(),
  allowed_actions: z.array(z.enum(["cancel", "retry", "apply"])),
});
export type Scan = z.infer<typeof Scan>;

const ScanPreview = z.array(
  z.object({
    change: z.enum(SCAN_CHANGES),
    title: z.string(),
    severity: z.enum(VULNERABILITY_SEVERITIES),
    asset: z.string().nullable(),
    port: z.int().nullable(),
    location: z.string().nullable(),
    particulars: z.string().nullable(),
    package: z.string().nullable(),
  }),
);
export type ScanPreview = z.infer<typeof ScanPreview>;

export const ScanDetail = Scan.extend({
  introduced: z
    .record(z.enum(VULNERABILITY_SEVERITIES), z.int())
    .nullable()
    .describe(
      "By severity, the open vulnerabilities that it created, reopened or made more severe. False positives and accepted risks are left out. Null until it is done.",
    ),
  preview: ScanPreview.nullable().describe(
    "Of a dry run: the 100 most severe of each change.",
  ),
  log: z.array(
    z.object({ at: Timestamp, is_warning: z.boolean(), text: z.string() }),
  ),
});
export type ScanDetail = z.infer<typeof ScanDetail>;

export const OneScan = z.object({ scan: ScanDetail });

export const scanDetail = endpoint({
  method: "GET",
  path: "/scan/:role/scan/detail/:id",
  summary: "A scan or an import, with its progress and log",
  access: SCAN_READERS,
  params: IdParams,
  response: OneScan,
});

export const listScans = endpoint({
  method: "GET",
  path: "/scan/:role/scan/list",
  summary:
    "Scans and imports, searched by target, file, project or company. Dry runs only if `dry_run` asks",
  access: SCAN_READERS,
  query: listQuery({
    filters: {
      project: Id,
      status: z.enum(SCAN_STATUSES),
      engine: z.enum(SCAN_ENGINES),
      kind: z.enum(SCAN_KINDS),
      dry_run: BooleanFilter,
      recently_failed: BooleanFilter,
    },
    sorts: ["created_at"],
    defaultSort: "-created_at",
  }),
  response: PageFacts.extend({ scan: z.array(Scan) }),
});
