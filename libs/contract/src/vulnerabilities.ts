import {
  SCAN_CHANGES,
  VULNERABILITY_SEVERITIES,
  VULNERABILITY_STATUSES,
} from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Id, plainText, Timestamp } from "./fields";
import { BooleanFilter, listQuery, PageFacts, TimeFilter } from "./list";
import { Named, SheetFormat } from "./money-fields";
import { SCAN_READERS } from "./scan-access";

export const VULNERABILITY_ACTIONS = [
  "assign",
  "false_positive",
  "accept_risk",
  "undo",
] as const;
export type VulnerabilityAction = (typeof VULNERABILITY_ACTIONS)[number];

export const VULNERABILITY_GROUPINGS = [
  "title",
  "asset",
  "package",
  "severity",
  "project",
] as const;
export type VulnerabilityGrouping = (typeof VULNERABILITY_GROUPINGS)[number];

const Severity = z.enum(VULNERABILITY_SEVERITIES);
const Grouping = z.enum(VULNERABILITY_GROUPINGS);

export const Vulnerability = z.object({
  _id: Id,
  project: Named,
  title: z.string(),
  severity: Severity,
  status: z.enum(VULNERABILITY_STATUSES),
  asset: z
    .string()
    .nullable()
    .describe("A host or address, or else what was scanned, such as an image."),
  port: z.int().nullable(),
  location: z.string().nullable(),
  particulars: z
    .string()
    .nullable()
    .describe(
      "What tells it from others of its title and place: a method and parameter, or a matcher.",
    ),
  package: z.string().nullable(),
  cves: z.array(z.string()),
  weakness: z.object({ id: z.string(), label: z.string() }).nullable(),
  tools: z.array(z.string()).describe("Every tool that has reported it."),
  assignee: Named.nullable(),
  accepted_until: z.iso
    .date()
    .nullable()
    .describe("The day, in Jakarta, on which an accepted risk expires."),
  created_at: Timestamp,
  opened_at: Timestamp.describe("When it was found, or last came back."),
  closed_at: Timestamp.nullable().describe("Set while no tool reports it."),
  due_at: Timestamp.nullable(),
  is_overdue: z.boolean(),
  allowed_actions: z.array(z.enum(VULNERABILITY_ACTIONS)),
});
export type Vulnerability = z.infer<typeof Vulnerability>;

/** A tool's name as `q` holds it, where `,` and `|` are separators. */
export const escapeToolName = (name: string) =>
  name.replace(/[%,|]/g, encodeURIComponent);

const filters = {
  project: Id,
  status: z.enum(VULNERABILITY_STATUSES),
  severity: Severity,
  tool: plainText(1500).overwrite((name) =>
    name.replace(/%(25|2C|7C)/gi, (code) => decodeURIComponent(code)),
  ),
  assignee: z.union([z.enum(["me", "none"]), Id]),
  overdue: BooleanFilter,
  /** No tool has reported it since a time in this span. */
  closed_from: TimeFilter,
  closed_to: TimeFilter,
  /** One of the inventory. */
  asset: Id,
  scan: Id,
  change: z.enum(SCAN_CHANGES),
  /** A group's `_id`. */
  group: z
    .string()
    .transform((text) => text.split(":"))
    .pipe(z.tuple([Grouping, z.string().regex(/^[a-z\d-]+$/)])),
};

const VulnerabilityQuery = listQuery({
  filters,
  sorts: ["severity", "due_at", "created_at", "title"],
  defaultSort: "-severity",
});

export const VulnerabilityFilters = VulnerabilityQuery.pick({
  q: true,
  search: true,
});
export type VulnerabilityFilters = z.output<typeof VulnerabilityFilters>;

export const listVulnerabilities = endpoint({
  method: "GET",
  path: "/scan/:role/vulnerability/list",
  summary: "What scanners have reported",
  access: SCAN_READERS,
  query: VulnerabilityQuery,
  response: PageFacts.extend({ vulnerability: z.array(Vulnerability) }),
});

export const VulnerabilityGroup = z.object({
  _id: z.string().describe("`q=group=<this>` lists its vulnerabilities."),
  name: z.string().nullable().describe("Null for those that have none."),
  count: z.int(),
  severity: Severity.describe("The worst in it."),
});
export type VulnerabilityGroup = z.infer<typeof VulnerabilityGroup>;

export const groupVulnerabilities = endpoint({
  method: "GET",
  path: "/scan/:role/vulnerability/group/list",
  summary: "The list's vulnerabilities, counted by what they share",
  access: SCAN_READERS,
  query: listQuery({
    filters,
    sorts: ["severity", "count", "name"],
    defaultSort: "-severity",
  }).extend({ by: Grouping.default("title") }),
  response: PageFacts.extend({ group: z.array(VulnerabilityGroup) }),
});

export const countVulnerabilities = endpoint({
  method: "GET",
  path: "/scan/:role/vulnerability/count",
  summary: "How many the list holds of each severity, and how many are overdue",
  access: SCAN_READERS,
  query: VulnerabilityFilters,
  response: z.object({
    severity: z.record(Severity, z.int()),
    overdue: z.int(),
  }),
});

export const listVulnerabilityTools = endpoint({
  method: "GET",
  path: "/scan/:role/vulnerability/tool/list",
  summary: "The tools that have reported anything, up to 100",
  access: SCAN_READERS,
  query: z.object({
    project: Id.optional(),
    search: plainText(200).optional(),
  }),
  response: z.object({ tool: z.array(z.string()) }),
});

export const exportVulnerabilities = endpoint({
  method: "GET",
  path: "/scan/:role/vulnerability/export",
  summary: "Every page of the list, for the same filters, as a spreadsheet",
  access: SCAN_READERS,
  hourlyLimit: 60,
  query: VulnerabilityQuery.pick({ q: true, search: true, sort: true }).extend({
    format: SheetFormat,
  }),
  isDownload: true,
  response: z.unknown(),
});
