import type { listRanks, ResponseOf } from "@ronda/contract";
import { isAdmin, standingOf, type Rank, type Standing } from "@ronda/domain";
import { and, eq, gte, lt } from "drizzle-orm";
import { allowedOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { isStanding } from "../accounts/account-records";
import { users } from "../accounts/accounts.table";
import { guardianBalances, hundredthsOf } from "../ledger/ledger.queries";
import { ranks } from "./ranks.table";

/** Lowest first. */
export function ladderOf(ctx: Context): Promise<Rank[]> {
  return ctx.db
    .select({ name: ranks.name, min_point: ranks.minPoint })
    .from(ranks)
    .orderBy(ranks.minPoint);
}

export async function ownStanding(
  ctx: Context,
  actor: Actor,
): Promise<Standing> {
  const { hundredths } = await guardianBalances(ctx, actor.id);
  return standingOf(hundredths / 100, await ladderOf(ctx));
}

export async function rankTable(
  ctx: Context,
  actor: Actor,
): Promise<ResponseOf<typeof listRanks>> {
  const ladder = await ladderOf(ctx);
  const hundredths = hundredthsOf(users.id);
  const rank = [];
  for (const [index, { name, min_point }] of ladder.entries()) {
    const next = ladder[index + 1];
    const holders = and(
      isStanding,
      eq(users.role, "guardian"),
      gte(hundredths, min_point * 100),
      next && lt(hundredths, next.min_point * 100),
    );
    const guardian_count = await ctx.db.$count(users, holders);
    rank.push({ name, min_point, guardian_count });
  }
  return { rank, allowed_actions: allowedOf({ edit: isAdmin(actor.role) }) };
}
