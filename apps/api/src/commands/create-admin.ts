import { Email, Name, NewPassword } from "@ronda/contract";
import { passwordProblem } from "@ronda/domain";
import {
  discardClaim,
  holdersOf,
  lockAddress,
} from "../modules/accounts/addresses";
import { createUser } from "../modules/accounts/create-user";
import { hashPassword } from "../modules/accounts/passwords";
import { recordInvitation } from "../modules/invitations/invite";
import { withdrawStaffInvitationsTo } from "../modules/invitations/withdraw-invitation";
import { issueLink } from "../modules/links/issue-link";
import { lockTeam } from "../modules/team/changing-team";
import type { Context } from "../platform/context";
import { StartupError } from "../platform/startup-error";
import { readOption } from "./with-data";

const PASSWORD = "RONDA_ADMIN_PASSWORD";

/** No option takes the password, which would show in the list of processes. */
export function createAdmin(
  ctx: Context,
  given: { email: string; name: string; password?: string },
): Promise<string> {
  const email = readOption("--email", Email, given.email);
  const fullName = readOption("--name", Name, given.name);

  return ctx.db.transaction(async () => {
    await lockTeam(ctx, null);
    await lockAddress(ctx, email);
    if ((await holdersOf(ctx, email)).account) {
      throw new StartupError(`${email} already has an account.`);
    }
    await withdrawStaffInvitationsTo(ctx, email);
    if (!given.password) return inviteAdmin(ctx, email);

    const password = readOption(PASSWORD, NewPassword, given.password);
    const problem = await passwordProblem(password);
    if (problem) throw new StartupError(`${PASSWORD} is wrong. ${problem.en}`);
    await discardClaim(ctx, email);
    await createUser(ctx, {
      role: "superadmin",
      email,
      fullName,
      passwordHash: await hashPassword(password),
      isEmailVerified: true,
      isOnboarded: true,
    });
    return `${email} is a superadmin, and can sign in at ${ctx.config.portalUrls.internal}/login`;
  });
}

async function inviteAdmin(ctx: Context, email: string) {
  const place = { role: "superadmin", companyRole: null } as const;
  const invitationId = await recordInvitation(ctx, null, email, place);
  const path = await issueLink(ctx, email, {
    kind: "invitation",
    invitationId,
  });
  return `With Ronda running, open this link within 7 days to finish the account of ${email}:\n${ctx.config.portalUrls.internal}${path}`;
}
