import { pgTable, text, uuid } from "drizzle-orm/pg-core";
import { id, time } from "../../platform/database/columns";

export const reportTemplates = pgTable("report_templates", {
  id: id(),
  title: text().notNull(),
  /** Its key in storage. A new file gets a new one. */
  fileKey: uuid().notNull(),
  fields: text().array().notNull(),
  updatedAt: time().notNull(),
});

export type TemplateRow = typeof reportTemplates.$inferSelect;
