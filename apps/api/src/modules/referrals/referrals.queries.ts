import type { InputOf, listReferrals, ResponseOf } from "@ronda/contract";
import { storableText } from "@ronda/domain";
import { and, eq, isNull, sql, sum } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { matching, pageOf } from "../../platform/database/lists";
import { isStanding } from "../accounts/account-records";
import { users } from "../accounts/accounts.table";

/** A referral link's id is its guardian's username. */
export async function findReferrer(ctx: Context, id: string | undefined) {
  if (!id) return undefined;
  const username = storableText(id).trim().toLowerCase();
  const [referrer] = await ctx.db
    .select({ id: users.id })
    .from(users)
    .where(
      and(
        eq(users.username, username),
        eq(users.role, "guardian"),
        isNull(users.suspendedAt),
      ),
    );
  return referrer && { ...referrer, username };
}

export async function referralList(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof listReferrals>["query"],
): Promise<ResponseOf<typeof listReferrals>> {
  const isReferred = eq(users.referrerId, actor.id);
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: ctx.db
      .select({
        username: sql<string>`${users.username}`,
        hundredths: users.referralHundredths,
        createdAt: users.createdAt,
      })
      .from(users)
      .where(
        and(
          isReferred,
          isStanding,
          eq(users.role, "guardian"),
          matching(query.search, users.username),
        ),
      )
      .$dynamic(),
    sorts: { id: users.id, created_at: users.createdAt },
    unique: users.id,
  });
  const [total] = await ctx.db
    .select({ hundredths: sum(users.referralHundredths) })
    .from(users)
    .where(isReferred);

  return {
    ...facts,
    referral: rows.map(({ username, hundredths, createdAt }) => ({
      username,
      points: hundredths === null ? null : hundredths / 100,
      created_at: createdAt.toISOString(),
    })),
    total_points: Number(total?.hundredths) / 100,
  };
}
