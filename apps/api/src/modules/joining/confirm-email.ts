import type { Actor } from "../../platform/actor";
import { auditAccount, inPerson } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { conflict, invalid, Refusal } from "../../platform/errors";
import { updateUser } from "../accounts/account-records";
import type { UserRow } from "../accounts/accounts.table";
import { completeEmailChange } from "../credentials/change-email";
import { isOwnPassword, WRONG_PASSWORD } from "../credentials/proof";
import { mailAccountLink } from "../links/account-links";
import { findValidLink, spendLink } from "../links/link-records";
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
 * The link alone does not verify. Anyone can register with another person's
 * address, and that person's click must not hand them a working account.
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
  if (!user || link.kind === "email_change") {
    await completeEmailChange(ctx, token);
    return {};
  }

  const isSignedIn = visitor.signedInAs === user.id;
  if (!isSignedIn) await requireRegistrant(ctx, user, password);
  return ctx.db.transaction(async () => {
    await spendLink(ctx, token, "verification");
    await updateUser(ctx, user.id, { isEmailVerified: true });
    await auditAccount(ctx, inPerson(user), "user.verified", user);
    return isSignedIn ? {} : startSession(ctx, user, visitor, "link");
  });
}

async function requireRegistrant(
  ctx: Context,
  user: UserRow,
  password: string | undefined,
) {
  if (!password) {
    throw new Refusal(401, "password_required", {
      en: "Enter the password that you chose when you registered.",
      id: "Masukkan kata sandi yang Anda buat saat mendaftar.",
    });
  }
  if (await isOwnPassword(ctx, user, password)) return;
  throw invalid("password", WRONG_PASSWORD);
}
