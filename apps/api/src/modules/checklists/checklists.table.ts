import type { TemplateGroup } from "@ronda/contract";
import type { AssetType, ChecklistStatus, Localized } from "@ronda/domain";
import {
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { id, time } from "../../platform/database/columns";
import { users } from "../accounts/accounts.table";
import { assets } from "../assets/assets.table";
import { programs } from "../programs/programs.table";

/** What a target copies from a template. */
const content = () => ({
  name: jsonb().$type<Localized>().notNull(),
  groups: jsonb().$type<TemplateGroup[]>().notNull(),
  itemCount: integer().notNull(),
});

export const checklistTemplates = pgTable("checklist_templates", {
  id: id(),
  ...content(),
  revision: integer().notNull().default(0),
  updatedAt: time().notNull(),
});

/** Every asset type has a row, so no target goes without a checklist. */
export const checklistDefaults = pgTable("checklist_defaults", {
  assetType: text().$type<AssetType>().primaryKey(),
  templateId: uuid()
    .notNull()
    .references(() => checklistTemplates.id),
});

/** A target's own copy. It outlasts the target's leaving the scope, in case it returns. */
export const checklists = pgTable(
  "checklists",
  {
    id: id(),
    programId: uuid()
      .notNull()
      .references(() => programs.id),
    assetId: uuid()
      .notNull()
      .references(() => assets.id),
    ...content(),
    revision: integer().notNull().default(0),
  },
  (table) => [unique().on(table.programId, table.assetId)],
);

/** An item that nobody has touched has no row. */
export const checklistMarks = pgTable(
  "checklist_marks",
  {
    checklistId: uuid()
      .notNull()
      .references(() => checklists.id, { onDelete: "cascade" }),
    number: integer().notNull(),
    status: text().$type<ChecklistStatus>().notNull().default("to_do"),
    markedBy: uuid().references(() => users.id),
    markedAt: time(),
    note: text().notNull().default(""),
    notedBy: uuid().references(() => users.id),
    /** Some may be drafts that have since been deleted. */
    findingIds: uuid().array().notNull().default([]),
  },
  (table) => [primaryKey({ columns: [table.checklistId, table.number] })],
);

export type TemplateRecord = typeof checklistTemplates.$inferSelect;
export type ChecklistRecord = typeof checklists.$inferSelect;
export type MarkRecord = typeof checklistMarks.$inferSelect;
