import type { ReportVersion } from "@ronda/contract";
import type { Language } from "@ronda/domain";
import { integer, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { id, richText, time } from "../../platform/database/columns";
import { programs } from "../programs/programs.table";

/** The executive summary as staff are writing it. */
export const summaryDrafts = pgTable("summary_drafts", {
  programId: uuid()
    .primaryKey()
    .references(() => programs.id),
  content: richText().notNull(),
  revision: integer().notNull(),
});

/** A published version, whose PDF is in storage under its id. Append-only. */
export const finalReports = pgTable(
  "final_reports",
  {
    id: id(),
    programId: uuid()
      .notNull()
      .references(() => programs.id),
    number: integer().notNull(),
    language: text().$type<Language>().notNull(),
    rejected: text().$type<ReportVersion["rejected"]>().notNull(),
    summary: richText().notNull(),
    note: text().notNull(),
    size: integer().notNull(),
    sha256: text().notNull(),
    publishedAt: time().notNull(),
  },
  (table) => [unique().on(table.programId, table.number)],
);

export type FinalReportRow = typeof finalReports.$inferSelect;
