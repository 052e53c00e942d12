import { covers, isAdmin, isStaff, type Role } from "@ronda/domain";
import { can, type Actor } from "../../platform/actor";
import { forbidden } from "../../platform/errors";
import type { RoleRow } from "../accounts/accounts.table";
import { grantsOf } from "../accounts/company-role";

/** A role in a company, or one of the staff's. */
export interface Place {
  role: Role;
  companyRole: RoleRow | null;
}

/** Called under the team's lock, since a role can change until then. */
export type ReadPlace = () => Place | Promise<Place>;

/**
 * Whether the actor may put someone in a place, or take them out of it. Nobody
 * hands out or takes away more than they hold themselves.
 */
export function mayFill(actor: Actor, { role, companyRole }: Place): boolean {
  if (!can(actor, "sysconfig:members") || actor.impersonatorId) return false;
  if (companyRole) return outranks(actor, companyRole);
  if (role === "superadmin") return actor.role === "superadmin";
  return isStaff(role) && isAdmin(actor.role);
}

export function mayEditRole(actor: Actor, role: RoleRow): boolean {
  return (
    can(actor, "sysconfig:roles") &&
    !actor.impersonatorId &&
    !role.builtIn &&
    outranks(actor, role)
  );
}

function outranks(actor: Actor, role: RoleRow): boolean {
  return (
    actor.companyId === role.companyId && covers(actor.grants, grantsOf(role))
  );
}

export const beyondOwnRole = () =>
  forbidden({
    en: "That role holds permissions that yours does not.",
    id: "Peran itu memiliki hak akses yang tidak Anda miliki.",
  });
