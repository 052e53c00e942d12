import type { Language } from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import { auditAccount, inPerson } from "../../platform/audit";
import type { Context } from "../../platform/context";
import type { Job } from "../../platform/jobs";
import { updateUser } from "../accounts/account-records";
import type { UserRow } from "../accounts/accounts.table";
import { discardClaim, holdersOf } from "../accounts/addresses";
import { hashNewPassword } from "../accounts/passwords";
import { sendSecurityNotice } from "../accounts/security-notices";
import { mailAccountLink } from "../links/account-links";
import { expireLinks } from "../links/issue-link";
import { findValidLink, spendLink, unknownLink } from "../links/link-records";
import { endSessionsOf } from "../sessions/end-session";
import { lockOwnAccount, requirePassword } from "./proof";

/** A job looks the address up, so the answer takes as long for any address. */
export function requestReset(ctx: Context, email: string, language: Language) {
  return ctx.jobs.send("reset_request", { email, language });
}

export function answerResetRequest(
  ctx: Context,
  { data: { email, language } }: Job<"reset_request">,
): Promise<void> {
  return ctx.db.transaction(async () => {
    const { account, claim } = await holdersOf(ctx, email);
    const user = account ?? claim;
    if (user) await mailAccountLink(ctx, "reset", { ...user, language });
  });
}

export async function resetPassword(
  ctx: Context,
  { token, password }: { token: string; password: string },
  ownSessionId: string | undefined,
): Promise<void> {
  await findValidLink(ctx, token, ["reset"]);
  const passwordHash = await hashNewPassword(password);
  await ctx.db.transaction(async () => {
    const { link, user } = await spendLink(ctx, token, "reset");
    if (user?.email !== link.email) throw unknownLink();
    // The link proves the address, as a link that verifies it would.
    await updateUser(ctx, user.id, { isEmailVerified: true });
    await discardClaim(ctx, user.email);
    await replacePassword(ctx, user, passwordHash, ownSessionId);
    await auditAccount(ctx, inPerson(user), "user.password_reset", user);
  });
}

export async function changePassword(
  ctx: Context,
  actor: Actor,
  given: { current_password?: string; password: string },
): Promise<void> {
  await requirePassword(ctx, actor, given.current_password);
  const passwordHash = await hashNewPassword(given.password);
  await ctx.db.transaction(async () => {
    const user = await lockOwnAccount(ctx, actor);
    await replacePassword(ctx, user, passwordHash, actor.sessionId);
    await auditAccount(ctx, actor, "user.password_changed", user);
  });
}

/** Whatever the old password opened or asked for ends with it. */
async function replacePassword(
  ctx: Context,
  user: UserRow,
  passwordHash: string,
  keptSessionId?: string | null,
) {
  await updateUser(ctx, user.id, { passwordHash });
  await expireLinks(ctx, user.id, ["reset", "email_change"]);
  await endSessionsOf(ctx, [user.id], "credentials_changed", keptSessionId);
  await sendSecurityNotice(ctx, user, "password_changed");
}
