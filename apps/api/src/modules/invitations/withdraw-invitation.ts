import { and, eq, inArray, isNotNull } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { users } from "../accounts/accounts.table";
import { actorsWhere } from "../accounts/actors";
import { mayFill } from "../team/team.policy";
import { openInTeamOf, selectInvitations } from "./invitation-records";
import { invitations, type InvitationRow } from "./invitations.table";

/** The caller holds the team's lock. */
export async function withdraw(
  ctx: Context,
  actor: Actor,
  { id, companyId }: InvitationRow,
): Promise<void> {
  await ctx.db
    .update(invitations)
    .set({ status: "withdrawn" })
    .where(eq(invitations.id, id));
  await audit(ctx, actor, {
    action: "invitation.withdrawn",
    subjectId: id,
    companyId,
  });
}

/**
 * An invitation lasts only while its inviter could still make it. Else someone
 * on their way out could leave one behind for an address of their own.
 */
export async function withdrawUnbacked(ctx: Context, actor: Actor) {
  const open = await selectInvitations(
    ctx,
    and(openInTeamOf(actor), isNotNull(invitations.inviterId)),
  );
  const ids = open.flatMap(({ invitation }) => invitation.inviterId ?? []);
  const inviters = await actorsWhere(ctx, inArray(users.id, ids));
  for (const row of open) {
    const inviter = inviters.find(({ id }) => id === row.invitation.inviterId);
    if (!inviter || !mayFill(inviter, row)) {
      await withdraw(ctx, actor, row.invitation);
    }
  }
}
