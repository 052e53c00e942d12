import type { acceptWelcome, InputOf } from "@ronda/contract";
import { eq } from "drizzle-orm";
import { audit, inPerson } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { discardClaim } from "../accounts/addresses";
import { createUser } from "../accounts/create-user";
import { hashNewPassword } from "../accounts/passwords";
import { findValidLink, spendLink, unknownLink } from "../links/link-records";
import { startSession, type Visitor } from "../sessions/start-session";
import { lockTeam } from "../team/changing-team";
import { describeInvitation } from "./invitation-records";
import { invitations } from "./invitations.table";

export async function acceptInvitation(
  ctx: Context,
  visitor: Visitor,
  { token, full_name, password }: InputOf<typeof acceptWelcome>["body"],
) {
  const { invitation } = await findValidLink(ctx, token, ["invitation"]);
  if (!invitation) throw unknownLink();
  const { id, email, role, companyId, companyRoleId } = invitation;
  const passwordHash = await hashNewPassword(password);

  return ctx.db.transaction(async () => {
    await lockTeam(ctx, companyId);
    await spendLink(ctx, token, "invitation");
    await discardClaim(ctx, email);
    const user = await createUser(ctx, {
      email,
      role,
      companyId,
      companyRoleId,
      passwordHash,
      fullName: full_name,
      language: visitor.language,
      isEmailVerified: true,
      isOnboarded: true,
    });
    await ctx.db
      .update(invitations)
      .set({ status: "accepted", userId: user.id })
      .where(eq(invitations.id, id));
    await audit(ctx, inPerson(user), {
      action: "invitation.accepted",
      subjectId: id,
      companyId,
      details: { toRole: (await describeInvitation(ctx, id)).roleLabel },
    });
    return startSession(ctx, user, visitor, "link");
  });
}
