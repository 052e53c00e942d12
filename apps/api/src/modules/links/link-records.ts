import type { LinkKind, LinkState } from "@ronda/contract";
import type { Localized } from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { digestOf } from "../../platform/digest";
import { conflict, Refusal } from "../../platform/errors";
import { isShutOut } from "../../platform/staff-access";
import { lockUser } from "../accounts/account-records";
import { users } from "../accounts/accounts.table";
import { holdersOf, lockAddress } from "../accounts/addresses";
import { invitations } from "../invitations/invitations.table";
import { links } from "./links.table";

async function readLink(ctx: Context, token: string) {
  const [row] = await ctx.db
    .select({ link: links, user: users, invitation: invitations })
    .from(links)
    .leftJoin(users, eq(users.id, links.userId))
    .leftJoin(invitations, eq(invitations.id, links.invitationId))
    .where(eq(links.digest, digestOf(token)));
  if (!row || row.invitation?.status === "withdrawn") throw unknownLink();
  const holder = row.user ?? row.invitation;
  if (holder && isShutOut(ctx, holder)) throw unknownLink();
  return row;
}

type Row = Awaited<ReturnType<typeof readLink>>;
export type LinkRecord = Row & { state: LinkState };

export async function findLink(
  ctx: Context,
  token: string,
): Promise<LinkRecord> {
  const row = await readLink(ctx, token);
  return { ...row, state: await stateOf(ctx, row) };
}

/** Only the holder of a link learns that its address has an account. */
async function stateOf(ctx: Context, { link, user, invitation }: Row) {
  const isDone =
    invitation?.status === "accepted" ||
    (link.kind === "verification" && user?.isEmailVerified);
  if (link.usedAt || isDone) return "used";
  const { account } = await holdersOf(ctx, link.email);
  if (account && account.id !== user?.id) return "taken";
  return link.expiresAt > ctx.now() ? "valid" : "expired";
}

export async function findValidLink(
  ctx: Context,
  token: string,
  kinds: LinkKind[],
): Promise<LinkRecord> {
  const record = await findLink(ctx, token);
  if (!kinds.includes(record.link.kind)) throw unknownLink();
  if (record.state === "valid") return record;
  throw conflict(`link_${record.state}`, PROBLEMS[record.state]);
}

/** Inside a transaction. Of those who use a link or its address at once, one wins. */
export async function spendLink(ctx: Context, token: string, kind: LinkKind) {
  const { email, userId } = (await readLink(ctx, token)).link;
  await lockAddress(ctx, email);
  if (userId) await lockUser(ctx, userId);
  const record = await findValidLink(ctx, token, [kind]);
  await ctx.db
    .update(links)
    .set({ usedAt: ctx.now() })
    .where(eq(links.digest, record.link.digest));
  return record;
}

export const unknownLink = () =>
  new Refusal(404, "not_found", {
    en: "This link is incomplete, or was withdrawn.",
    id: "Tautan ini tidak lengkap, atau sudah ditarik.",
  });

const PROBLEMS: Record<Exclude<LinkState, "valid">, Localized> = {
  expired: {
    en: "This link has expired. Ask for a new one.",
    id: "Tautan ini sudah kedaluwarsa. Mintalah tautan baru.",
  },
  used: {
    en: "This link was already used.",
    id: "Tautan ini sudah pernah dipakai.",
  },
  taken: {
    en: "This address already has an account. Sign in to it, or reset its password.",
    id: "Alamat ini sudah memiliki akun. Silakan masuk, atau atur ulang kata sandinya.",
  },
};
