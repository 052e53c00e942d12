import { planSettlement, splitByShares, sum, type Stake } from "@ronda/domain";
import { and, eq, isNotNull } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { users } from "../accounts/accounts.table";
import { GUARDIAN_MONEY, PLATFORM, type Account } from "./accounts";
import { grantsFor, guardianBalances, programFunds } from "./ledger.queries";
import { lockAccounts, postEntry, type Line } from "./post-entry";

export interface Entitlement {
  findingId: string;
  programId: string;
  participants: { userId: string; share: number }[];
  /** What the finding should have granted in all: rupiah, and points × 100. */
  reward: number;
  hundredths: number;
}

/** What one settlement added for a guardian or, if negative, took back. */
export interface Award {
  userId: string;
  reward: number;
  hundredths: number;
  isOwed: boolean;
}

/**
 * Posts the difference between what a finding should have granted and what it
 * has. Granting, re-scoring and revoking are all this, and a repeat posts
 * nothing. The caller holds the finding's lock.
 */
export async function settleFinding(
  ctx: Context,
  actor: Actor,
  entitlement: Entitlement,
): Promise<Award[]> {
  const { findingId, programId } = entitlement;
  await lockAccounts(ctx, accountsOf(entitlement));
  const { stakes, isFirst } = await stakesIn(ctx, entitlement);
  const funds = (await programFunds(ctx, [programId])).get(programId);
  const plan = planSettlement(funds?.available ?? 0, stakes);

  const guardianLines = plan.flatMap(({ stake, movement }): Line[] => [
    { kind: "wallet", ownerId: stake.userId, amount: movement.wallet },
    { kind: "debt", ownerId: stake.userId, amount: -movement.debt },
    { kind: "owed", ownerId: stake.userId, amount: movement.owed },
    { kind: "points", ownerId: stake.userId, amount: stake.hundredths },
  ]);
  const against = (...kinds: Line["kind"][]) =>
    -sum(
      guardianLines.map((line) =>
        kinds.includes(line.kind) ? line.amount : 0,
      ),
    );

  await postEntry(ctx, actor, {
    kind: isFirst ? "reward" : "correction",
    findingId,
    lines: [
      ...guardianLines,
      { kind: "budget", ownerId: programId, amount: against("wallet", "debt") },
      { kind: "arrears", ownerId: programId, amount: against("owed") },
      { kind: "points_issued", ownerId: PLATFORM, amount: against("points") },
    ],
  });

  return plan.map(({ stake, movement }) => ({
    userId: stake.userId,
    reward: stake.difference,
    hundredths: stake.hundredths,
    isOwed: movement.owed > 0,
  }));
}

function accountsOf({ programId, participants }: Entitlement): Account[] {
  return [
    { kind: "budget", ownerId: programId },
    { kind: "arrears", ownerId: programId },
    { kind: "points_issued", ownerId: PLATFORM },
    ...participants.flatMap(({ userId: ownerId }) =>
      [...GUARDIAN_MONEY, "points" as const].map((kind) => ({ kind, ownerId })),
    ),
  ];
}

async function stakesIn(ctx: Context, entitlement: Entitlement) {
  const { findingId, participants } = entitlement;
  const grants = await grantsFor(ctx, [findingId]);
  const shares = participants.map(({ share }) => share);
  const rewards = splitByShares(entitlement.reward, shares);
  const points = splitByShares(entitlement.hundredths, shares);

  const stakes: (Stake & { userId: string; hundredths: number })[] = [];
  for (const [index, { userId }] of participants.entries()) {
    const granted = grants.find((grant) => grant.guardianId === userId);
    // Nobody could draw on a deleted account, so it can only be corrected down.
    const isGone = and(eq(users.id, userId), isNotNull(users.closedAt));
    const most = (await ctx.db.$count(users, isGone)) ? 0 : Infinity;
    const change = (due = 0, given = 0) => Math.min(due - given, most);
    const { wallet, debt } = await guardianBalances(ctx, userId);
    stakes.push({
      userId,
      difference: change(rewards[index], granted?.reward),
      hundredths: change(points[index], granted?.hundredths),
      owed: granted?.owed ?? 0,
      wallet,
      debt,
    });
  }
  return { stakes, isFirst: !grants.length };
}
