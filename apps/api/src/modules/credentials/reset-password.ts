import type { Language } from "@ronda/domain";
import { eq } from "drizzle-orm";
import { auditAccount, inPerson } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { Refusal } from "../../platform/errors";
import type { Job } from "../../platform/jobs";
import { PLATFORM_NAME, queueMail } from "../../platform/mail/queue-mail";
import { updateUser } from "../accounts/account-records";
import { discardClaim, holdersOf } from "../accounts/addresses";
import { hashNewPassword } from "../accounts/passwords";
import { revokeAllTokens } from "../api-tokens/revoke-token";
import { invitations } from "../invitations/invitations.table";
import { withdrawWhere } from "../invitations/withdraw-invitation";
import { IF_UNEXPECTED, mailAccountLink } from "../links/account-links";
import { limitMailTo } from "../links/issue-link";
import { findValidLink, spendLink, unknownLink } from "../links/link-records";
import { replacePassword } from "./change-password";

/** A job looks the address up, so the answer takes as long for any address. */
export function requestReset(ctx: Context, email: string, language: Language) {
  return ctx.jobs.send("reset_request", { email, language });
}

export async function answerResetRequest(
  ctx: Context,
  { data: reader }: Job<"reset_request">,
): Promise<void> {
  try {
    await ctx.db.transaction(async () => {
      const { account, claim } = await holdersOf(ctx, reader.email);
      if (account) {
        await mailAccountLink(ctx, "reset", { ...account, ...reader });
      } else if (claim) {
        await limitMailTo(ctx, reader.email, "reset");
        await queueMail(ctx, { ...claim, ...reader }, REGISTER_AGAIN);
      }
    });
  } catch (error) {
    // Past the address's hourly limit. The links that it already has still work.
    if (!(error instanceof Refusal)) throw error;
  }
}

/** The claim may be a stranger's, so it is not handed over. */
const REGISTER_AGAIN = {
  subject: {
    en: "Your registration is not finished",
    id: "Pendaftaran Anda belum selesai",
  },
  paragraphs: [
    {
      en: "Someone asked to reset the password for this address, which was never verified. Register again, with a new password.",
      id: "Ada permintaan untuk mengatur ulang kata sandi alamat ini, yang belum pernah diverifikasi. Silakan daftar lagi dengan kata sandi baru.",
    },
    IF_UNEXPECTED,
  ],
  action: {
    label: { en: `Go to ${PLATFORM_NAME}`, id: `Buka ${PLATFORM_NAME}` },
    path: "/login",
  },
};

/** It also undoes the ways back in that someone else may have left. */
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
    await discardClaim(ctx, user.email);
    await updateUser(ctx, user.id, { googleId: null });
    await withdrawWhere(
      ctx,
      inPerson(user),
      eq(invitations.inviterId, user.id),
    );
    await revokeAllTokens(ctx, user);
    await replacePassword(ctx, user, passwordHash, ownSessionId);
    await auditAccount(ctx, inPerson(user), "user.password_reset", user);
  });
}
