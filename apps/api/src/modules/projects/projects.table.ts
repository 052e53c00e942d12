import type { DueDays, VulnerabilitySeverity } from "@ronda/domain";
import {
  date,
  index,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { id, time } from "../../platform/database/columns";
import { companies } from "../accounts/accounts.table";
import { assets } from "../assets/assets.table";
import { programs } from "../programs/programs.table";

export const projects = pgTable(
  "projects",
  {
    id: id(),
    companyId: uuid()
      .notNull()
      .references(() => companies.id),
    /** The vulnerability assessment whose scans it holds. */
    programId: uuid()
      .unique()
      .references(() => programs.id, { onDelete: "set null" }),
    name: text().notNull(),
    description: text().notNull().default(""),
    dueDays: jsonb().$type<DueDays>().notNull(),
    createdAt: time().notNull(),
  },
  (table) => [index().on(table.companyId)],
);
export type ProjectRow = typeof projects.$inferSelect;

/** For a row that goes when its project does. */
export const inProject = () =>
  uuid()
    .notNull()
    .references(() => projects.id, { onDelete: "cascade" });

export const projectAssets = pgTable(
  "project_assets",
  {
    projectId: inProject(),
    assetId: uuid()
      .notNull()
      .references(() => assets.id, { onDelete: "cascade" }),
  },
  (table) => [
    primaryKey({ columns: [table.projectId, table.assetId] }),
    index().on(table.assetId),
  ],
);

/** What was open at the end of each day, in Jakarta, on which that changed. */
export const projectDays = pgTable(
  "project_days",
  {
    projectId: inProject(),
    day: date().notNull(),
    open: jsonb().$type<Record<VulnerabilitySeverity, number>>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.projectId, table.day] })],
);
