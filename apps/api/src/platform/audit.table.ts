import { index, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { id, sequence, time } from "./database/columns";

/** Append-only. It has no foreign keys, so that it outlives what it names. */
export const auditEntries = pgTable(
  "audit_entries",
  {
    id: id(),
    sequence: sequence(),
    action: text().notNull(),
    actorId: uuid(),
    impersonatorId: uuid(),
    companyId: uuid(),
    subjectId: uuid().notNull(),
    details: jsonb().$type<Record<string, unknown>>().notNull(),
    createdAt: time().notNull(),
  },
  (table) => [index().on(table.subjectId)],
);
