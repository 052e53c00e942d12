import { and, eq, lt } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { takeTurn } from "../../platform/database/turns";
import { addSeconds, DAY } from "../../platform/time";
import { sessions } from "../sessions/sessions.table";
import { companies, companyRoles, users } from "./accounts.table";

const CLAIM_SECONDS = 7 * DAY;

const isClaim = eq(users.isEmailVerified, false);

/** Take it before deciding whose an e-mail address is. */
export function lockAddress(ctx: Context, email: string): Promise<void> {
  return takeTurn(ctx.db, `address ${email}`);
}

/** The address's account, and the unverified claim to it. Either may be absent. */
export async function holdersOf(ctx: Context, email: string) {
  const rows = await ctx.db.select().from(users).where(eq(users.email, email));
  return {
    account: rows.find((user) => user.isEmailVerified),
    claim: rows.find((user) => !user.isEmailVerified),
  };
}

/** An unverified account can do nothing, so nothing else refers to it. */
export async function discardClaim(ctx: Context, email: string): Promise<void> {
  const [claim] = await ctx.db
    .select()
    .from(users)
    .where(and(eq(users.email, email), isClaim))
    .for("update");
  if (!claim) return;
  const { id, companyId } = claim;
  await ctx.db.delete(sessions).where(eq(sessions.userId, id));
  await ctx.db.delete(users).where(eq(users.id, id));
  if (!companyId) return;
  await ctx.db
    .delete(companyRoles)
    .where(eq(companyRoles.companyId, companyId));
  await ctx.db.delete(companies).where(eq(companies.id, companyId));
}

export async function discardOldClaims(ctx: Context): Promise<void> {
  const cutOff = addSeconds(ctx.now(), -CLAIM_SECONDS);
  const isOld = and(isClaim, lt(users.createdAt, cutOff));
  for (const { email } of await ctx.db.select().from(users).where(isOld)) {
    await ctx.db.transaction(async () => {
      await lockAddress(ctx, email);
      const isStillOld = and(isOld, eq(users.email, email));
      if (await ctx.db.$count(users, isStillOld))
        await discardClaim(ctx, email);
    });
  }
}
