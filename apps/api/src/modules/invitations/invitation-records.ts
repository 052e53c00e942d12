import { and, eq, isNull, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { notFound } from "../../platform/errors";
import { companies, companyRoles, users } from "../accounts/accounts.table";
import { labelOfPlace } from "../team/role-records";
import { beyondOwnRole, mayFill } from "../team/team.policy";
import { invitations } from "./invitations.table";

/** Each row is also the place that it offers. */
export function selectInvitations(ctx: Context, condition: SQL | undefined) {
  return ctx.db
    .select({
      invitation: invitations,
      role: invitations.role,
      companyRole: companyRoles,
      companyName: companies.name,
      inviterName: users.fullName,
    })
    .from(invitations)
    .leftJoin(companyRoles, eq(companyRoles.id, invitations.companyRoleId))
    .leftJoin(companies, eq(companies.id, invitations.companyId))
    .leftJoin(users, eq(users.id, invitations.inviterId))
    .where(condition);
}

export function openInTeamOf({ companyId }: Pick<Actor, "companyId">) {
  return and(
    eq(invitations.status, "open"),
    companyId
      ? eq(invitations.companyId, companyId)
      : isNull(invitations.companyId),
  );
}

/** Refuses all but an open invitation of the actor's team, which they could have made. */
export async function requireManageable(
  ctx: Context,
  actor: Actor,
  id: string,
) {
  const [row] = await selectInvitations(
    ctx,
    and(eq(invitations.id, id), openInTeamOf(actor)),
  );
  if (!row) throw notFound();
  if (!mayFill(actor, row)) throw beyondOwnRole();
}

export async function describeInvitation(ctx: Context, id: string) {
  const row = single(await selectInvitations(ctx, eq(invitations.id, id)));
  return { ...row, roleLabel: labelOfPlace(row) };
}
