import {
  isGranted,
  type Grant,
  type Language,
  type Permission,
  type Role,
} from "@ronda/domain";

/** Who is asking. Every command and query takes one. */
export interface Actor {
  id: string;
  role: Role;
  fullName: string;
  companyId: string | null;
  /** A company member's permissions. Others are limited by their role alone. */
  grants: Grant[];
  /** The member of staff who is acting as this user. */
  impersonatorId: string | null;
  /** What an API token is limited to. Null for a signed-in person. */
  tokenScopes: Permission[] | null;
  language: Language;
}

export function can(actor: Actor, permission: Permission): boolean {
  if (actor.tokenScopes && !actor.tokenScopes.includes(permission)) {
    return false;
  }
  return actor.role !== "company" || isGranted(actor.grants, permission);
}

/** A record's `allowed_actions`: those whose rule holds. */
export function allowedOf<Action extends string>(
  rules: Record<Action, boolean>,
): Action[] {
  return (Object.keys(rules) as Action[]).filter((action) => rules[action]);
}
