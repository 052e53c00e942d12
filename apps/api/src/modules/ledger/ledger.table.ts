import type { AccountKind, EntryKind } from "@ronda/domain";
import { sql } from "drizzle-orm";
import {
  check,
  foreignKey,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { amount, id, sequence, time } from "../../platform/database/columns";
import { users } from "../accounts/accounts.table";
import { findings } from "../findings/findings.table";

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
    kind: text().$type<EntryKind>().notNull(),
    findingId: uuid().references(() => findings.id),
    /** The top-up, withdrawal, order or engagement behind it, and that record's reference. */
    sourceId: uuid(),
    reference: text(),
    note: text(),
    /** Null when the platform acted by itself. */
    actorId: uuid().references(() => users.id),
    createdAt: time().notNull(),
  },
  (table) => [
    index().on(table.findingId),
    index().on(table.createdAt),
    uniqueIndex("ledger_entries_once_a_source").on(table.sourceId, table.kind),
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

/** In basis points, as at a finding's first grant. One with no row has none. */
export const rewardRates = pgTable("reward_rates", {
  findingId: uuid()
    .primaryKey()
    .references(() => findings.id),
  feeRate: integer().notNull(),
  withholdingRate: integer().notNull(),
});

/**
 * The ledger's points, summed by a trigger on its lines so that no board reads
 * them all. A finding's first award dates it, and every later correction too.
 */
export const pointTotals = pgTable(
  "point_totals",
  {
    /** `all`, or a calendar period of Jakarta: `2026-Q4` or `2026-12`. */
    period: text().notNull(),
    guardianId: uuid().notNull(),
    hundredths: amount().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.guardianId, table.period] }),
    index().on(table.period, table.hundredths, table.guardianId),
  ],
);
