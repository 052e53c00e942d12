import { and, eq, lt, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { inPerson } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { addSeconds, DAY } from "../../platform/time";
import type { UserRow } from "../accounts/accounts.table";
import { sendSecurityNotice } from "../accounts/security-notices";
import { selectTokens } from "./api-tokens.queries";
import { apiTokens } from "./api-tokens.table";
import { auditToken } from "./audit-token";

/** Long enough for its owner to learn why a job has stopped. */
const LISTED_AFTER_EXPIRY_SECONDS = 30 * DAY;

/** `among` is the rule for which tokens the actor may see. */
export function revokeToken(
  ctx: Context,
  actor: Actor,
  id: string,
  among: SQL,
): Promise<void> {
  const thisToken = eq(apiTokens.id, id);
  return ctx.db.transaction(async () => {
    const [found] = await selectTokens(ctx, and(thisToken, among)).for(
      "update",
      { of: apiTokens },
    );
    if (!found) throw notFound();
    await ctx.db.delete(apiTokens).where(thisToken);
    await auditToken(ctx, actor, "user.token_revoked", found);
    if (found.owner.id !== actor.id)
      await sendSecurityNotice(ctx, found.owner, "token_revoked", "tokens");
  });
}

export async function revokeAllTokens(ctx: Context, owner: UserRow) {
  const revoked = await ctx.db
    .delete(apiTokens)
    .where(eq(apiTokens.userId, owner.id))
    .returning();
  for (const token of revoked)
    await auditToken(ctx, inPerson(owner), "user.token_revoked", {
      token,
      owner,
    });
}

export async function forgetExpiredTokens(ctx: Context): Promise<void> {
  const cutOff = addSeconds(ctx.now(), -LISTED_AFTER_EXPIRY_SECONDS);
  await ctx.db.delete(apiTokens).where(lt(apiTokens.expiresAt, cutOff));
}
