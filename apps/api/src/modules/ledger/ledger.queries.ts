import { and, eq, inArray, isNotNull, sql, type SQLWrapper } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { sumWhere } from "../../platform/database/aggregates";
import { GUARDIAN_MONEY, type AccountKind } from "./accounts";
import { ledgerEntries as entries, ledgerLines as lines } from "./ledger.table";

/** The sum of the selected lines on accounts of these kinds. */
export const totalOf = (...kinds: AccountKind[]) =>
  sumWhere(lines.amount, inArray(lines.kind, kinds));

export const negated = (total: SQLWrapper) => sql`-${total}`.mapWith(Number);

/** The sum of the selected lines that a finding caused. */
const rewardsOn = (...kinds: AccountKind[]) =>
  sumWhere(
    lines.amount,
    sql`${inArray(lines.kind, kinds)} and ${isNotNull(entries.findingId)}`,
  );

const NO_BALANCES = { wallet: 0, owed: 0, debt: 0, earned: 0, hundredths: 0 };

export async function guardianBalances(ctx: Context, guardianId: string) {
  const [balances = NO_BALANCES] = await ctx.db
    .select({
      wallet: totalOf("wallet"),
      owed: totalOf("owed"),
      debt: negated(totalOf("debt")),
      earned: rewardsOn(...GUARDIAN_MONEY),
      hundredths: totalOf("points"),
    })
    .from(lines)
    .innerJoin(entries, eq(entries.id, lines.entryId))
    .where(eq(lines.ownerId, guardianId));
  return balances;
}

/** A guardian's points × 100, as a column of a query on their id. */
export function hundredthsOf(guardianId: SQLWrapper) {
  const theirs = and(eq(lines.ownerId, guardianId), eq(lines.kind, "points"));
  return sql`(select coalesce(sum(${lines.amount}), 0) from ${lines} where ${theirs})`.mapWith(
    Number,
  );
}

export interface ProgramFunds {
  available: number;
  paid: number;
  owed: number;
}

export const NO_FUNDS: ProgramFunds = { available: 0, paid: 0, owed: 0 };

/** `programIds` may be a subquery. A program with no entry is left out. */
export async function programFunds(
  ctx: Context,
  programIds: string[] | SQLWrapper,
): Promise<Map<string, ProgramFunds>> {
  const rows = await ctx.db
    .select({
      programId: lines.ownerId,
      available: totalOf("budget"),
      paid: negated(rewardsOn("budget")),
      owed: negated(totalOf("arrears")),
    })
    .from(lines)
    .innerJoin(entries, eq(entries.id, lines.entryId))
    .where(inArray(lines.ownerId, programIds))
    .groupBy(lines.ownerId);
  return new Map(rows.map(({ programId, ...funds }) => [programId, funds]));
}

/** What each of these findings has granted to each guardian, as corrected. */
export function grantsFor(ctx: Context, findingIds: string[]) {
  return ctx.db
    .select({
      findingId: entries.findingId,
      guardianId: lines.ownerId,
      reward: totalOf(...GUARDIAN_MONEY),
      owed: totalOf("owed"),
      hundredths: totalOf("points"),
    })
    .from(lines)
    .innerJoin(entries, eq(entries.id, lines.entryId))
    .where(
      and(
        inArray(entries.findingId, findingIds),
        inArray(lines.kind, [...GUARDIAN_MONEY, "points"]),
      ),
    )
    .groupBy(entries.findingId, lines.ownerId);
}

export type Grant = Awaited<ReturnType<typeof grantsFor>>[number];
