import { sql } from "drizzle-orm";
import {
  check,
  foreignKey,
  index,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { amount, id, sequence, time } from "../../platform/database/columns";
import { users } from "../accounts/accounts.table";
import { findings } from "../findings/findings.table";
import type { AccountKind } from "./accounts";

/**
 * Triggers guard these tables: rows never change, each entry sums to zero in
 * each unit, and no account that may not go negative does.
 */
export const ledgerAccounts = pgTable(
  "ledger_accounts",
  {
    kind: text().$type<AccountKind>().notNull(),
    ownerId: uuid().notNull(),
    unit: text().$type<"rupiah" | "points">().notNull(),
    /** 1 if its balance is never negative, -1 if never positive. */
    sign: amount().notNull(),
  },
  (table) => [primaryKey({ columns: [table.ownerId, table.kind] })],
);

export const ledgerEntries = pgTable(
  "ledger_entries",
  {
    id: id(),
    sequence: sequence(),
    kind: text()
      .$type<"funding" | "reward" | "correction" | "referral">()
      .notNull(),
    findingId: uuid().references(() => findings.id),
    actorId: uuid()
      .notNull()
      .references(() => users.id),
    createdAt: time().notNull(),
  },
  (table) => [
    index().on(table.findingId),
    uniqueIndex("ledger_entries_one_reward_a_finding")
      .on(table.findingId)
      .where(sql`kind = 'reward'`),
  ],
);

export const ledgerLines = pgTable(
  "ledger_lines",
  {
    entryId: uuid()
      .notNull()
      .references(() => ledgerEntries.id),
    ownerId: uuid().notNull(),
    kind: text().$type<AccountKind>().notNull(),
    amount: amount().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.entryId, table.ownerId, table.kind] }),
    foreignKey({
      name: "ledger_lines_account_fk",
      columns: [table.ownerId, table.kind],
      foreignColumns: [ledgerAccounts.ownerId, ledgerAccounts.kind],
    }),
    index().on(table.ownerId, table.kind),
    check("ledger_lines_amount_not_zero", sql`amount <> 0`),
  ],
);
