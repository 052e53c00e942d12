import type { CreditEntryKind } from "@ronda/domain";
import { sql } from "drizzle-orm";
import {
  check,
  index,
  integer,
  pgTable,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { id, sequence, time } from "../../platform/database/columns";
import { companies } from "../accounts/accounts.table";
import { programs } from "../programs/programs.table";

/** Append-only. A company's credit is the sum of its days. */
export const creditEntries = pgTable(
  "credit_entries",
  {
    id: id(),
    sequence: sequence(),
    companyId: uuid()
      .notNull()
      .references(() => companies.id),
    programId: uuid().references(() => programs.id),
    kind: text().$type<CreditEntryKind>().notNull(),
    days: integer().notNull(),
    note: text(),
    createdAt: time().notNull(),
  },
  (table) => [
    index().on(table.companyId),
    check("credit_entries_days", sql`days <> 0`),
  ],
);
