import type { Hold } from "@ronda/contract";
import {
  isAdmin,
  isFeatureOff,
  isGranted,
  type Features,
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
  email: string;
  companyId: string | null;
  /** A company member's permissions. Others are limited by their role alone. */
  grants: Grant[];
  /** Their company's. */
  features: Features;
  hold: Hold | null;
  hasTwoFactor: boolean;
  /** Null unless they are asking in a session of their own or another's. */
  sessionId: string | null;
  /** The member of staff who is acting as this user. */
  impersonatorId: string | null;
  /** What an API token is limited to. Null for a signed-in person. */
  tokenScopes: Permission[] | null;
  /** Of the request, or else the one that they chose for their mail. */
  language: Language;
}

/** Null is a visitor who has not signed in. */
export type Viewer = Actor | null;

/** What changes a record answers with it, so each of these needs its reading too. */
const NEEDS: Partial<Record<Permission, Permission>> = {
  "wallet:manage": "wallet:read",
  "scan:run": "scan:read",
  "scan:manage": "scan:read",
  "incident:respond": "incident:read",
  "incident:manage": "incident:read",
};

export function can(actor: Actor, permission: Permission): boolean {
  if (actor.tokenScopes && !actor.tokenScopes.includes(permission)) {
    return false;
  }
  const needed = NEEDS[permission];
  if (needed && !can(actor, needed)) return false;
  if (actor.role !== "company") return true;
  return (
    !lacksFeature(actor, permission) && isGranted(actor.grants, permission)
  );
}

export function lacksFeature(actor: Actor, permission: Permission): boolean {
  return actor.role === "company" && isFeatureOff(actor.features, permission);
}

/** A company's member or an admin. Of a record that they can see, they see how it is run. */
export function isInsider(viewer: Viewer): boolean {
  return !!viewer && (viewer.role === "company" || isAdmin(viewer.role));
}

/** Neither an API token nor an impersonator: whom an `inPerson` call admits. */
export function isInPerson({ impersonatorId, tokenScopes }: Actor): boolean {
  return !impersonatorId && !tokenScopes;
}

/** Who is at the keyboard, for a record that names only one person. */
export function doerOf({ id, impersonatorId }: Actor): string {
  return impersonatorId ?? id;
}

/** A record's `allowed_actions`: those whose rule holds. */
export function allowedOf<Action extends string>(
  rules: Record<Action, boolean>,
): Action[] {
  return (Object.keys(rules) as Action[]).filter((action) => rules[action]);
}

/** For a call that admits only a company's members. */
export function companyIdOf({ companyId }: Actor): string {
  if (!companyId) throw new Error("The actor is in no company");
  return companyId;
}
