import type { Language } from "@ronda/domain";
import type { Context } from "../../platform/context";
import { PLATFORM_NAME } from "../../platform/mail/queue-mail";
import { IF_UNEXPECTED } from "../links/account-links";
import { limitMailTo, mailLink } from "../links/issue-link";
import { describeInvitation } from "./invitation-records";

/** The reader has no language yet, so it is that of whoever asks. */
export async function mailInvitation(
  ctx: Context,
  invitationId: string,
  language: Language,
): Promise<void> {
  const { invitation, companyName, inviterName, roleLabel } =
    await describeInvitation(ctx, invitationId);
  await limitMailTo(ctx, invitation.email, `team ${invitation.companyId}`);
  const team = companyName
    ? {
        en: `${companyName} on ${PLATFORM_NAME}`,
        id: `${companyName} di ${PLATFORM_NAME}`,
      }
    : { en: `${PLATFORM_NAME}'s staff`, id: `staf ${PLATFORM_NAME}` };

  await mailLink(
    ctx,
    { email: invitation.email, language, role: invitation.role },
    { kind: "invitation", invitationId },
    (path) => ({
      subject: { en: `Join ${team.en}`, id: `Bergabung dengan ${team.id}` },
      paragraphs: [
        {
          en: `${inviterName ?? "The operator"} invites you to join ${team.en} as ${roleLabel.en}. The link works for 7 days.`,
          id: `${inviterName ?? "Operator"} mengundang Anda bergabung dengan ${team.id} sebagai ${roleLabel.id}. Tautan ini berlaku 7 hari.`,
        },
        IF_UNEXPECTED,
      ],
      action: {
        label: { en: "Accept the invitation", id: "Terima undangan" },
        path,
      },
    }),
  );
}
