import { index, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import type { AuditAction } from "./audit-actions";
import type { AuditDetails } from "./audit-details";
import { id, sequence, time } from "./database/columns";

/** Append-only. It has no foreign keys, so that it outlives what it names. */
export const auditEntries = pgTable(
  "audit_entries",
  {
    id: id(),
    sequence: sequence(),
    action: text().$type<AuditAction>().notNull(),
    actorId: uuid(),
    impersonatorId: uuid(),
    companyId: uuid(),
    subjectId: uuid().notNull(),
    details: jsonb().$type<AuditDetails>().notNull(),
    createdAt: time().notNull(),
  },
  (table) => [
    index().on(table.subjectId),
    index().on(table.actorId),
    index().on(table.companyId, table.createdAt),
    index().on(table.createdAt),
  ],
);
