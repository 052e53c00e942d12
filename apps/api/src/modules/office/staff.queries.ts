import type {
  InputOf,
  listStaff,
  ResponseOf,
  StaffMember,
} from "@ronda/contract";
import { STAFF_ROLES } from "@ronda/domain";
import { and, inArray, isNotNull } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { holds, matching, pageOf } from "../../platform/database/lists";
import { isStanding } from "../accounts/account-records";
import {
  presentAccountRow,
  presentSuspension,
} from "../accounts/accounts.presenter";
import { users } from "../accounts/accounts.table";
import { hasTwoFactor } from "../accounts/actors";
import { mayFill } from "../team/team.policy";
import { ACCOUNT_SORTS } from "../team/team.queries";
import { allowedAccountActions } from "./office.policy";

export async function staffList(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof listStaff>["query"],
): Promise<ResponseOf<typeof listStaff>> {
  const chosen = and(
    isStanding,
    inArray(users.role, query.q.role ?? STAFF_ROLES),
    holds(isNotNull(users.suspendedAt), query.q.is_suspended),
    matching(query.search, users.fullName, users.email),
  );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: ctx.db
      .select({ user: users, hasTwoFactor })
      .from(users)
      .where(chosen)
      .$dynamic(),
    sorts: ACCOUNT_SORTS,
    unique: users.id,
  });
  return {
    ...facts,
    admin: rows.map((row) => ({
      ...presentAccountRow(row),
      role: row.user.role as StaffMember["role"],
      suspension: presentSuspension(actor, row.user),
      allowed_actions: allowedAccountActions(actor, row),
    })),
    assignable_roles: STAFF_ROLES.filter((role) =>
      mayFill(actor, { role, companyRole: null }),
    ),
  };
}
