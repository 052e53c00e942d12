import type { Actor } from "../../platform/actor";
import { auditAccount } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { updateUser } from "../accounts/account-records";
import type { UserRow } from "../accounts/accounts.table";
import { hashNewPassword } from "../accounts/passwords";
import { sendSecurityNotice } from "../accounts/security-notices";
import { expireLinks } from "../links/issue-link";
import { endSessionsOf } from "../sessions/end-session";
import { lockOwnAccount, requirePassword } from "./proof";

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
export async function replacePassword(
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
