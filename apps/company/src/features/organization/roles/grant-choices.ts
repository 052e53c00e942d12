import {
  isGranted,
  nameOfGrant,
  type Grant,
  type GrantName,
  type Permission,
} from "@ronda/domain";

/** Each permission whose controls are on a page that another one opens. */
const OPENED_BY: [Permission, Permission][] = [
  ["program:manage", "program:read"],
  ["finding:comment", "finding:read"],
  ["finding:triage", "finding:read"],
  ["finding:accept", "finding:read"],
  ["finding:fix", "finding:read"],
  ["file:upload", "finding:comment"],
  ["sysconfig:members", "team:read"],
  ["sysconfig:roles", "team:read"],
  ["sysconfig:security", "team:read"],
  ["sysconfig:ownership", "sysconfig:members"],
];

export function without(grants: Grant[], name: GrantName): Grant[] {
  return grants.filter((grant) => nameOfGrant(grant) !== name);
}

/** Whether a wider grant holds it, whatever its own box says. */
export function isImplied(grants: Grant[], name: GrantName): boolean {
  return isGranted(without(grants, name), name);
}

export function withoutImplied(grants: Grant[]): Grant[] {
  return grants.filter((grant) => !isImplied(grants, nameOfGrant(grant)));
}

/** What the grants lack for this one of them to be of any use. */
export function lackingFor(
  grants: Grant[],
  name: GrantName,
): Permission | undefined {
  const [, needed] = OPENED_BY.find(([opened]) => opened === name) ?? [];
  return needed && isGranted(grants, name) && !isGranted(grants, needed)
    ? needed
    : undefined;
}
