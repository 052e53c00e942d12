import type {
  InputOf,
  registerCompany as companyEndpoint,
  registerGuardian as guardianEndpoint,
} from "@ronda/contract";
import type { Context } from "../../platform/context";
import type { UserRow } from "../accounts/accounts.table";
import { discardClaim, lockAddress } from "../accounts/addresses";
import { createCompany } from "../accounts/create-company";
import { createUser, type NewUser } from "../accounts/create-user";
import { hashNewPassword } from "../accounts/passwords";
import { requireSignUpOpen } from "../installation/settings";
import { mailAccountLink } from "../links/account-links";
import { findReferrer } from "../referrals/referrals.queries";
import { startSession, type Visitor } from "../sessions/start-session";

export async function registerCompany(
  ctx: Context,
  visitor: Visitor,
  body: InputOf<typeof companyEndpoint>["body"],
) {
  await requireSignUpOpen(ctx, "company");
  return claimAddress(ctx, visitor, body, (owner) =>
    createCompany(ctx, { name: body.company_name }, owner),
  );
}

export async function registerGuardian(
  ctx: Context,
  visitor: Visitor,
  body: InputOf<typeof guardianEndpoint>["body"],
) {
  await requireSignUpOpen(ctx, "guardian");
  const referrer = await findReferrer(ctx, body.referral);
  return claimAddress(ctx, visitor, body, (guest) =>
    createUser(ctx, { ...guest, role: "guest", referrerId: referrer?.id }),
  );
}

/** It never looks for the address's account, so it cannot tell of one. */
async function claimAddress(
  ctx: Context,
  visitor: Visitor,
  { email, ...body }: { email: string; full_name: string; password: string },
  create: (user: Omit<NewUser, "role">) => Promise<UserRow>,
) {
  const passwordHash = await hashNewPassword(body.password);
  return ctx.db.transaction(async () => {
    await lockAddress(ctx, email);
    await discardClaim(ctx, email);
    const user = await create({
      email,
      passwordHash,
      fullName: body.full_name,
      language: visitor.language,
    });
    await mailAccountLink(ctx, "verification", user);
    return startSession(ctx, user, visitor, "password");
  });
}
