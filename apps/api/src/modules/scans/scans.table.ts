import type { ScanPreview } from "@ronda/contract";
import type {
  Localized,
  ScanChange,
  ScanEngine,
  ScanFormat,
  ScanStatus,
  VulnerabilitySeverity,
} from "@ronda/domain";
import {
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { id, jsonText, sequence, time } from "../../platform/database/columns";
import { users } from "../accounts/accounts.table";
import { inProject } from "../projects/projects.table";

export type ScanCounts = Record<ScanChange | "unchanged", number>;
export type SeverityCounts = Record<VulnerabilitySeverity, number>;

/** A run of an engine, or an import. */
export const scans = pgTable(
  "scans",
  {
    id: id(),
    sequence: sequence(),
    projectId: inProject(),
    /** Null for an import. */
    engine: text().$type<ScanEngine>(),
    /** What an engine scans, or what an import was said to be of. */
    target: text(),
    fileName: text(),
    fileBytes: integer(),
    format: text().$type<ScanFormat>(),
    isDryRun: boolean().notNull().default(false),
    /** Whether storage still holds its upload. */
    hasFile: boolean().notNull().default(false),
    status: text().$type<ScanStatus>().notNull().default("queued"),
    isCancelled: boolean().notNull().default(false),
    /** In percent. */
    progress: integer().notNull().default(0),
    error: jsonText<Localized>(),
    records: integer().notNull().default(0),
    counts: jsonb().$type<ScanCounts>(),
    /** The open vulnerabilities that it created, reopened or made more severe. */
    introduced: jsonb().$type<SeverityCounts>(),
    preview: jsonText<ScanPreview>(),
    /** Null when a schedule started it. */
    starterId: uuid().references(() => users.id),
    createdAt: time().notNull(),
    startedAt: time(),
    /** When the process that runs it was last heard from. */
    heartbeatAt: time(),
    finishedAt: time(),
  },
  (table) => [
    index().on(table.projectId, table.createdAt),
    index().on(table.status),
  ],
);
export type ScanRow = typeof scans.$inferSelect;

export const scanLines = pgTable(
  "scan_lines",
  {
    sequence: sequence().primaryKey(),
    scanId: uuid()
      .notNull()
      .references(() => scans.id, { onDelete: "cascade" }),
    isWarning: boolean().notNull(),
    text: jsonText<Localized>().notNull(),
    createdAt: time().notNull(),
  },
  (table) => [index().on(table.scanId)],
);
