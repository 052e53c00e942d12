import type { ScanTiming } from "@ronda/contract";
import type { ScanEngine } from "@ronda/domain";
import { index, jsonb, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { id, time } from "../../../platform/database/columns";
import { inProject } from "../../projects/projects.table";
import { scans } from "../scans.table";

export const scanSchedules = pgTable(
  "scan_schedules",
  {
    id: id(),
    projectId: inProject(),
    engine: text().$type<ScanEngine>().notNull(),
    target: text().notNull(),
    timing: jsonb().$type<ScanTiming>().notNull(),
    /** Null while it is paused. */
    nextRunAt: time(),
    lastScanId: uuid().references(() => scans.id, { onDelete: "set null" }),
    createdAt: time().notNull(),
  },
  (table) => [
    unique().on(table.projectId, table.engine, table.target),
    index().on(table.nextRunAt),
  ],
);
