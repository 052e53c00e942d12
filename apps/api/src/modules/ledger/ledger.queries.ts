import { costOf, type AccountKind, type EntryKind } from "@ronda/domain";
import {
  and,
  eq,
  inArray,
  isNotNull,
  ne,
  sql,
  type SQLWrapper,
} from "drizzle-orm";
import type { Context } from "../../platform/context";
import { sumWhere } from "../../platform/database/aggregates";
import { single, type Db } from "../../platform/database/db";
import { GUARDIAN_MONEY } from "./accounts";
import {
  ledgerEntries as entries,
  ledgerLines as lines,
  pointTotals,
  rewardRates,
} from "./ledger.table";

/** The sum of the selected lines on accounts of these kinds. */
export const totalOf = (...kinds: AccountKind[]) =>
  sumWhere(lines.amount, inArray(lines.kind, kinds));

export const totalWhere = (condition: SQLWrapper, ...kinds: AccountKind[]) =>
  sumWhere(lines.amount, sql`${inArray(lines.kind, kinds)} and ${condition}`);

export const negated = (total: SQLWrapper) => sql`-${total}`.mapWith(Number);

/** The entries that grant, correct or pay a finding's reward. */
export const REWARD_ENTRIES: EntryKind[] = [
  "reward",
  "correction",
  "owed_paid",
];

/** The lines of an owner's accounts: of a company, its programs' too. */
export function isHeldBy(ownerId: string) {
  return sql`${lines.ownerId} in (select ${ownerId}::uuid union all select id from programs where company_id = ${ownerId})`;
}

const isForFinding = isNotNull(entries.findingId);
const isEarning = sql`(${isForFinding} or ${eq(entries.kind, "engagement_fee")})`;

export async function balanceOf(
  ctx: Context,
  kind: AccountKind,
  ownerId: string,
) {
  const { balance } = single(
    await ctx.db
      .select({ balance: sumWhere(lines.amount) })
      .from(lines)
      .where(and(eq(lines.ownerId, ownerId), eq(lines.kind, kind))),
  );
  return balance;
}

export async function owedBy(ctx: Context, programId: string) {
  return 0 - (await balanceOf(ctx, "arrears", programId));
}

export async function guardianBalances(ctx: Context, guardianId: string) {
  return single(
    await ctx.db
      .select({
        wallet: totalOf("wallet"),
        owed: totalOf("owed"),
        debt: negated(totalOf("debt")),
        withdrawing: totalOf("withdrawing"),
        withheld: totalOf("withheld"),
        earned: totalWhere(isEarning, ...GUARDIAN_MONEY),
        hundredths: totalOf("points"),
      })
      .from(lines)
      .innerJoin(entries, eq(entries.id, lines.entryId))
      .where(eq(lines.ownerId, guardianId)),
  );
}

/** An account's balance, as a column of a query on its owner's id. */
export function balanceColumn(kind: AccountKind, ownerId: SQLWrapper) {
  const theirs = and(eq(lines.ownerId, ownerId), eq(lines.kind, kind));
  return sql`(select coalesce(sum(${lines.amount}), 0) from ${lines} where ${theirs})`.mapWith(
    Number,
  );
}

/** A guardian's points × 100. */
export const hundredthsOf = (guardianId: SQLWrapper) =>
  sql`coalesce((select ${pointTotals.hundredths} from ${pointTotals} where ${and(eq(pointTotals.guardianId, guardianId), eq(pointTotals.period, "all"))}), 0)`.mapWith(
    Number,
  );

export interface ProgramFunds {
  available: number;
  paid: number;
  owed: number;
  fees: number;
}

export const NO_FUNDS: ProgramFunds = {
  available: 0,
  paid: 0,
  owed: 0,
  fees: 0,
};

/** `programIds` may be a subquery. A program with no entry is left out. */
export async function programFunds(
  ctx: Context,
  programIds: string[] | SQLWrapper,
): Promise<Map<string, ProgramFunds>> {
  const rows = await ctx.db
    .select({
      programId: lines.ownerId,
      available: totalOf("budget"),
      paid: negated(totalWhere(isForFinding, "budget", "fees")),
      fees: totalOf("fees"),
      owed: negated(totalOf("arrears")),
    })
    .from(lines)
    .innerJoin(entries, eq(entries.id, lines.entryId))
    .where(inArray(lines.ownerId, programIds))
    .groupBy(lines.ownerId);
  return new Map(rows.map(({ programId, ...funds }) => [programId, funds]));
}

const GRANTED = {
  reward: totalWhere(ne(entries.kind, "bonus"), ...GUARDIAN_MONEY).as("reward"),
  bonus: totalWhere(eq(entries.kind, "bonus"), ...GUARDIAN_MONEY).as("bonus"),
  owed: totalOf("owed").as("owed"),
  hundredths: totalOf("points").as("hundredths"),
};
const isGranted = inArray(lines.kind, [...GUARDIAN_MONEY, "points"]);

/** What each of these findings has granted to each guardian, as corrected. */
export function grantsFor(ctx: Context, findingIds: string[]) {
  return ctx.db
    .select({
      findingId: entries.findingId,
      guardianId: lines.ownerId,
      ...GRANTED,
    })
    .from(lines)
    .innerJoin(entries, eq(entries.id, lines.entryId))
    .where(and(inArray(entries.findingId, findingIds), isGranted))
    .groupBy(entries.findingId, lines.ownerId);
}

/** A lateral subquery of one row: what a finding has granted to all of them. */
export function grantedBy(db: Db, findingId: SQLWrapper) {
  return db
    .select(GRANTED)
    .from(lines)
    .innerJoin(entries, eq(entries.id, lines.entryId))
    .where(and(eq(entries.findingId, findingId), isGranted))
    .as("granted");
}

export type Grant = Awaited<ReturnType<typeof grantsFor>>[number];

/** The findings that these programs have yet to pay, oldest first, and what each will cost. */
export async function arrearsOf(ctx: Context, programIds: string[]) {
  const owed = negated(totalOf("arrears"));
  const rows = await ctx.db
    .select({
      programId: lines.ownerId,
      findingId: sql<string>`${entries.findingId}`,
      owed,
      paid: negated(totalOf("budget", "fees")),
      feeRate: sql`coalesce(${rewardRates.feeRate}, 0)`.mapWith(Number),
    })
    .from(lines)
    .innerJoin(entries, eq(entries.id, lines.entryId))
    .leftJoin(rewardRates, eq(rewardRates.findingId, entries.findingId))
    .where(and(inArray(lines.ownerId, programIds), ne(entries.kind, "bonus")))
    .groupBy(lines.ownerId, entries.findingId, rewardRates.feeRate)
    .having(sql`${owed} > 0`)
    .orderBy(sql`min(${entries.sequence})`);
  return rows.map(({ paid, feeRate, ...row }) => ({
    ...row,
    cost: costOf(paid + row.owed, feeRate) - costOf(paid, feeRate),
  }));
}
