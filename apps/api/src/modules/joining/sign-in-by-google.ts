import type { InputOf, signInByGoogle as endpoint } from "@ronda/contract";
import { audienceOf } from "@ronda/domain";
import { eq } from "drizzle-orm";
import { auditAccount, inPerson } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { conflict } from "../../platform/errors";
import { updateUser } from "../accounts/account-records";
import { users, type UserRow } from "../accounts/accounts.table";
import { discardClaim, holdersOf, lockAddress } from "../accounts/addresses";
import { createUser } from "../accounts/create-user";
import { sendSecurityNotice } from "../accounts/security-notices";
import { requireSignUpOpen } from "../installation/settings";
import { findReferrer } from "../referrals/referrals.queries";
import { requireSecondFactor } from "../sessions/sign-in";
import { startSession, type Visitor } from "../sessions/start-session";
import {
  hostsAddress,
  spendGoogleToken,
  verifyGoogleToken,
  type GoogleIdentity,
} from "./google-identity";

type Body = InputOf<typeof endpoint>["body"];

export async function signInByGoogle(
  ctx: Context,
  visitor: Visitor,
  body: Body,
) {
  const identity = await verifyGoogleToken(ctx, body);
  const user = await ctx.db.transaction(async () => {
    await lockAddress(ctx, identity.email);
    return (
      (await accountOf(ctx, identity)) ?? join(ctx, visitor, identity, body)
    );
  });
  const withCode = await requireSecondFactor(ctx, visitor, user, body.code);

  return ctx.db.transaction(async () => {
    await spendGoogleToken(ctx, body.token, identity);
    const tokens = await startSession(ctx, user, visitor, "google", withCode);
    if (!user.googleId) {
      await updateUser(ctx, user.id, { googleId: identity.sub });
      await auditAccount(ctx, inPerson(user), "user.google_linked", user);
      await sendSecurityNotice(ctx, user, "google_linked");
    }
    return tokens;
  });
}

/** By Google's own id, which outlasts a change of address; else by the address. */
async function accountOf(ctx: Context, identity: GoogleIdentity) {
  const [linked] = await ctx.db
    .select()
    .from(users)
    .where(eq(users.googleId, identity.sub));
  if (linked) return linked;

  const { account } = await holdersOf(ctx, identity.email);
  if (!account || mayLink(account, identity)) return account;
  throw conflict("use_password", {
    en: "This address signs in with its password, not with Google.",
    id: "Alamat ini masuk dengan kata sandinya, bukan dengan Google.",
  });
}

function mayLink({ role, googleId }: UserRow, identity: GoogleIdentity) {
  return audienceOf(role) === "guardian" && !googleId && hostsAddress(identity);
}

async function join(
  ctx: Context,
  { language }: Visitor,
  { sub, email, name }: GoogleIdentity,
  { referral }: Body,
) {
  await requireSignUpOpen(ctx, "guardian");
  await discardClaim(ctx, email);
  return createUser(ctx, {
    role: "guest",
    email,
    googleId: sub,
    fullName: name ?? email.slice(0, email.indexOf("@")),
    language,
    referrerId: (await findReferrer(ctx, referral))?.id,
    isEmailVerified: true,
  });
}
