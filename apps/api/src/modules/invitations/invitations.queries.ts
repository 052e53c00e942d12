import type { InputOf, listInvitations, ResponseOf } from "@ronda/contract";
import { and, inArray } from "drizzle-orm";
import { allowedOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { matching, pageOf } from "../../platform/database/lists";
import { isLive } from "../links/issue-link";
import { links } from "../links/links.table";
import { labelOfPlace } from "../team/role-records";
import { mayFill } from "../team/team.policy";
import { openInTeamOf, selectInvitations } from "./invitation-records";
import { invitations } from "./invitations.table";

export async function invitationList(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof listInvitations>["query"],
): Promise<ResponseOf<typeof listInvitations>> {
  const chosen = and(
    openInTeamOf(actor),
    matching(query.search, invitations.email),
  );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectInvitations(ctx, chosen).$dynamic(),
    sorts: { id: invitations.id, created_at: invitations.createdAt },
    unique: invitations.id,
  });
  const ids = rows.map(({ invitation }) => invitation.id);
  const live = await ctx.db
    .select({ id: links.invitationId })
    .from(links)
    .where(and(inArray(links.invitationId, ids), isLive(ctx)));

  return {
    ...facts,
    invitation: rows.map(({ invitation, inviterName, ...place }) => {
      const mayManage = mayFill(actor, place);
      return {
        _id: invitation.id,
        email: invitation.email,
        role_name: labelOfPlace(place)[actor.language],
        invited_by: inviterName,
        is_expired: !live.some(({ id }) => id === invitation.id),
        created_at: invitation.createdAt.toISOString(),
        allowed_actions: allowedOf({ resend: mayManage, withdraw: mayManage }),
      };
    }),
  };
}
