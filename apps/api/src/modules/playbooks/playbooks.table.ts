import type { Playbook } from "@ronda/contract";
import { integer, pgTable, primaryKey, uuid } from "drizzle-orm/pg-core";
import { jsonText, sequence } from "../../platform/database/columns";
import { companies } from "../accounts/accounts.table";

export type PlaybookContent = Pick<Playbook, "name" | "description" | "tasks">;

/** A company's own playbooks and, under a shipped one's id, its edit of that. */
export const playbooks = pgTable(
  "playbooks",
  {
    companyId: uuid()
      .notNull()
      .references(() => companies.id),
    id: uuid().notNull(),
    sequence: sequence(),
    content: jsonText<PlaybookContent>().notNull(),
    revision: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.companyId, table.id] })],
);
