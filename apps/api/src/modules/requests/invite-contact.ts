import type { InputOf, inviteContact as endpoint } from "@ronda/contract";
import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { taken } from "../../platform/errors";
import { PLATFORM_NAME, type Letter } from "../../platform/mail/queue-mail";
import { holdersOf } from "../accounts/addresses";
import { foundCompany } from "../accounts/found-company";
import { invitations } from "../invitations/invitations.table";
import { recordInvitation } from "../invitations/invite";
import { withdrawWhere } from "../invitations/withdraw-invitation";
import { IF_UNEXPECTED } from "../links/account-links";
import { limitMailTo, mailLink } from "../links/issue-link";
import { lockRequestFor } from "./request-records";
import { requests, type RequestRow } from "./requests.table";

/** The company stays out of sight until the invitation is accepted, as one that registers does. */
export function inviteContact(
  ctx: Context,
  actor: Actor,
  id: string,
  { company_name, email }: InputOf<typeof endpoint>["body"],
): Promise<void> {
  return ctx.db.transaction(async () => {
    const { request } = await lockRequestFor(ctx, actor, id, "invite");
    if ((await holdersOf(ctx, email)).account) {
      throw taken("email", {
        en: "This address already has an account. Choose its company, or invite another address.",
        id: "Alamat ini sudah memiliki akun. Pilih perusahaannya, atau undang alamat lain.",
      });
    }
    await limitMailTo(ctx, email, "request");
    await withdrawInvitationOf(ctx, actor, request);

    const owner = await foundCompany(ctx, { name: company_name });
    const invitationId = await recordInvitation(ctx, actor, email, {
      role: "company",
      companyRole: owner,
    });
    await ctx.db
      .update(requests)
      .set({ invitationId })
      .where(eq(requests.id, id));
    await mailLink(
      ctx,
      { email, language: request.language, role: "company" },
      { kind: "invitation", invitationId },
      (path) => letterFor(request, path),
    );
  });
}

export async function withdrawInvitationOf(
  ctx: Context,
  actor: Actor,
  { invitationId }: RequestRow,
): Promise<void> {
  if (!invitationId) return;
  await withdrawWhere(ctx, actor, eq(invitations.id, invitationId));
}

/** Nobody has proved the address, so it holds no text that the visitor typed. */
function letterFor({ reference }: RequestRow, path: string): Letter {
  return {
    subject: {
      en: `${reference}: Create your company's account on ${PLATFORM_NAME}`,
      id: `${reference}: Buat akun perusahaan Anda di ${PLATFORM_NAME}`,
    },
    paragraphs: [
      {
        en: "We have read your request for a quote. Create your company's account, and we will send the quote there. The link works for 7 days.",
        id: "Permintaan penawaran Anda sudah kami baca. Buat akun perusahaan Anda, lalu penawarannya kami kirim ke akun itu. Tautan ini berlaku 7 hari.",
      },
      IF_UNEXPECTED,
    ],
    action: { label: { en: "Create the account", id: "Buat akun" }, path },
  };
}
