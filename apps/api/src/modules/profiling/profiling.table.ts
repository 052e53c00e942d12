import type { ProfilingKind, ProfilingStatus, Risk } from "@ronda/domain";
import { sql } from "drizzle-orm";
import {
  index,
  integer,
  pgTable,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { id, sequence, time } from "../../platform/database/columns";
import { users } from "../accounts/accounts.table";
import { programs } from "../programs/programs.table";

export const profilingEntries = pgTable(
  "profiling_entries",
  {
    id: id(),
    sequence: sequence(),
    programId: uuid()
      .notNull()
      .references(() => programs.id),
    reporterId: uuid()
      .notNull()
      .references(() => users.id),
    kind: text().$type<ProfilingKind>().notNull(),
    value: text().notNull(),
    /** Two entries of a program with one key are repeats. */
    key: text().notNull(),
    maskedSecret: text(),
    source: text().notNull(),
    risk: text().$type<Risk>().notNull(),
    notes: text().notNull(),
    status: text().$type<ProfilingStatus>().notNull().default("waiting"),
    reason: text(),
    revision: integer().notNull().default(1),
    createdAt: time().notNull(),
  },
  (table) => [
    index().on(table.programId, table.status),
    // What was rejected can be reported again, with a better source.
    uniqueIndex()
      .on(table.programId, table.key)
      .where(sql`status <> 'rejected'`),
  ],
);
