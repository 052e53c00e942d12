import type { Link } from "@ronda/contract";
import type { Language } from "@ronda/domain";
import type { Context } from "../../platform/context";
import { conflict } from "../../platform/errors";
import { describeInvitation } from "../invitations/invitation-records";
import { mailInvitation } from "../invitations/mail-invitation";
import { mailAccountLink } from "./account-links";
import { findLink, type LinkRecord } from "./link-records";

/** A change of address is never renewed: asking for one takes the password. */
function canRenew({ link, user, state }: LinkRecord): boolean {
  if (link.kind === "email_change" || state === "taken") return false;
  if (link.kind === "reset") return user?.email === link.email;
  return state !== "used";
}

export async function describeLink(
  ctx: Context,
  token: string,
  language: Language,
): Promise<Link> {
  const record = await findLink(ctx, token);
  const offer =
    record.invitation && (await describeInvitation(ctx, record.invitation.id));
  return {
    kind: record.link.kind,
    state: record.state,
    email: record.link.email,
    can_renew: canRenew(record),
    invitation: offer && {
      company_name: offer.companyName,
      role_name: offer.roleLabel[language],
      invited_by: offer.inviterName,
    },
  };
}

export function renewLink(ctx: Context, token: string, language: Language) {
  return ctx.db.transaction(async () => {
    const record = await findLink(ctx, token);
    const { link, user, invitation } = record;
    if (!canRenew(record)) {
      throw conflict("link_not_renewable", {
        en: "This link cannot be renewed.",
        id: "Tautan ini tidak dapat diperbarui.",
      });
    }
    if (invitation) await mailInvitation(ctx, invitation.id, language);
    else if (user && link.kind !== "invitation") {
      await mailAccountLink(ctx, link.kind, { ...user, language });
    }
  });
}
