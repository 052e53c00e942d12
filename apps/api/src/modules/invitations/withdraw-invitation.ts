import { and, eq, inArray, isNotNull, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { users } from "../accounts/accounts.table";
import { actorsWhere } from "../accounts/actors";
import { mayFill } from "../team/team.policy";
import { openInTeamOf, selectInvitations } from "./invitation-records";
import { invitations } from "./invitations.table";

/** Withdraws the chosen invitations that are open. */
export async function withdrawWhere(
  ctx: Context,
  actor: Pick<Actor, "id" | "impersonatorId"> | null,
  chosen: SQL | undefined,
): Promise<void> {
  const withdrawn = await ctx.db
    .update(invitations)
    .set({ status: "withdrawn" })
    .where(and(eq(invitations.status, "open"), chosen))
    .returning();
  for (const { id: subjectId, companyId } of withdrawn) {
    await audit(ctx, actor, {
      action: "invitation.withdrawn",
      subjectId,
      companyId,
    });
  }
}

/** Left open, one would let its holder back in after their removal. */
export function withdrawStaffInvitationsTo(ctx: Context, email: string) {
  const toStaff = openInTeamOf({ companyId: null });
  return withdrawWhere(ctx, null, and(toStaff, eq(invitations.email, email)));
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
      await withdrawWhere(ctx, actor, eq(invitations.id, row.invitation.id));
    }
  }
}
