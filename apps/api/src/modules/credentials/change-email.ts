import type { Actor } from "../../platform/actor";
import { auditAccount, inPerson } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { invalid } from "../../platform/errors";
import { updateUser } from "../accounts/account-records";
import { discardClaim } from "../accounts/addresses";
import { sendSecurityNotice } from "../accounts/security-notices";
import { mailAccountLink } from "../links/account-links";
import { expireLinks } from "../links/issue-link";
import { spendLink, unknownLink } from "../links/link-records";
import { lockOwnAccount, requirePassword } from "./proof";

export async function requestEmailChange(
  ctx: Context,
  actor: Actor,
  { email, current_password }: { email: string; current_password?: string },
): Promise<void> {
  if (email === actor.email) {
    throw invalid("email", {
      en: "This is your address already.",
      id: "Ini sudah menjadi alamat Anda.",
    });
  }
  await requirePassword(ctx, actor, current_password);
  await ctx.db.transaction(async () => {
    const user = await lockOwnAccount(ctx, actor);
    await expireLinks(ctx, user.id, ["email_change"]);
    await mailAccountLink(ctx, "email_change", { ...user, email });
  });
}

export function completeEmailChange(ctx: Context, token: string) {
  return ctx.db.transaction(async () => {
    const { link, user } = await spendLink(ctx, token, "email_change");
    if (!user) throw unknownLink();
    await discardClaim(ctx, link.email);
    await updateUser(ctx, user.id, {
      email: link.email,
      // Google vouched for the old address. It stays only as the one way in.
      googleId: user.passwordHash ? null : user.googleId,
    });
    await expireLinks(ctx, user.id, ["reset"]);
    await auditAccount(ctx, inPerson(user), "user.email_changed", user);
    await sendSecurityNotice(ctx, user, "email_changed");
  });
}
