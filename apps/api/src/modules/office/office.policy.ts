import type { AccountAction } from "@ronda/contract";
import { isAdmin, isStaff } from "@ronda/domain";
import { allowedOf, type Actor } from "../../platform/actor";
import type { ListedAccount } from "../accounts/accounts.presenter";
import type { UserRow } from "../accounts/accounts.table";
import { mayFill } from "../team/team.policy";

/** Whether staff may act on this account. Never on their own. */
export function oversees(actor: Actor, user: UserRow): boolean {
  if (user.id === actor.id) return false;
  return isStaff(user.role)
    ? mayFill(actor, { role: user.role, companyRole: null })
    : isAdmin(actor.role);
}

export function allowedAccountActions(
  actor: Actor,
  { user, hasTwoFactor }: ListedAccount,
): AccountAction[] {
  const may = oversees(actor, user);
  return allowedOf({
    suspend: may && !user.suspendedAt,
    reinstate: may && !!user.suspendedAt,
    reset_two_factor: may && hasTwoFactor,
    change_role: may && isStaff(user.role),
    remove: may && isStaff(user.role),
  });
}
