import type { Localized, TaskPhase } from "@ronda/domain";
import { index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { id, jsonText, sequence, time } from "../../platform/database/columns";
import { users } from "../accounts/accounts.table";
import { ofIncident } from "../incidents/incidents.table";

export const incidentTasks = pgTable(
  "incident_tasks",
  {
    id: id(),
    sequence: sequence(),
    incidentId: ofIncident(),
    /** What it was copied from, which may since have changed or gone. */
    playbookId: uuid(),
    phase: text().$type<TaskPhase>().notNull(),
    title: jsonText<Localized>().notNull(),
    guidance: jsonText<Localized>().notNull(),
    assigneeId: uuid().references(() => users.id),
    dueAt: time(),
    doneAt: time(),
    doneById: uuid().references(() => users.id),
    note: text(),
    revision: integer().notNull().default(1),
  },
  (table) => [index().on(table.incidentId)],
);
export type TaskRow = typeof incidentTasks.$inferSelect;
