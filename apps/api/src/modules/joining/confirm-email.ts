import type { Actor } from "../../platform/actor";
import { auditAccount, inPerson } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { conflict, invalid, Refusal } from "../../platform/errors";
import { updateUser } from "../accounts/account-records";
import type { UserRow } from "../accounts/accounts.table";
import { completeEmailChange } from "../credentials/change-email";
import { isOwnPassword, WRONG_PASSWORD } from "../credentials/proof";
import { mailAccountLink } from "../links/account-links";
import { findValidLink, spendLink, unknownLink } from "../links/link-records";
import { startSession, type Visitor } from "../sessions/start-session";

export async function resendVerification(ctx: Context, actor: Actor) {
  if (actor.hold !== "verify_email") {
    throw conflict("already_verified", {
      en: "Your address is already verified.",
      id: "Alamat Anda sudah terverifikasi.",
    });
  }
  await ctx.db.transaction(() => mailAccountLink(ctx, "verification", actor));
}

/**
 * The link alone is not enough. Anyone can give another person's address, and
 * that person's click must not put it on a stranger's account.
 */
export async function confirmEmail(
  ctx: Context,
  visitor: Visitor & { signedInAs: string | undefined },
  { token, password }: { token: string; password?: string },
) {
  const { link, user } = await findValidLink(ctx, token, [
    "verification",
    "email_change",
  ]);
  if (!user) throw unknownLink();
  const isSignedIn = visitor.signedInAs === user.id;
  if (!isSignedIn) await requireAsker(ctx, user, password);
  if (link.kind === "email_change") {
    await completeEmailChange(ctx, token);
    return {};
  }

  return ctx.db.transaction(async () => {
    await spendLink(ctx, token, "verification");
    await updateUser(ctx, user.id, { isEmailVerified: true });
    await auditAccount(ctx, inPerson(user), "user.verified", user);
    return isSignedIn ? {} : startSession(ctx, user, visitor, "link");
  });
}

async function requireAsker(
  ctx: Context,
  user: UserRow,
  password: string | undefined,
) {
  if (!password) {
    throw new Refusal(401, "password_required", {
      en: "Enter the account's password, or open the link where you are signed in.",
      id: "Masukkan kata sandi akun, atau buka tautan ini di tempat Anda sudah masuk.",
    });
  }
  if (await isOwnPassword(ctx, user, password)) return;
  throw invalid("password", WRONG_PASSWORD);
}
