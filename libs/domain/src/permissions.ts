/** What a company role or an API token can be granted, as `module:action`. */
export const PERMISSIONS = [
  "program:read",
  "program:manage",
  "finding:read",
  "finding:submit",
  "finding:comment",
  "finding:triage",
  "finding:accept",
  "finding:fix",
  "scan:read",
  "scan:run",
  "scan:manage",
  "incident:read",
  "incident:respond",
  "incident:manage",
  "file:upload",
  "wallet:read",
  "wallet:manage",
  "company:edit",
  "team:read",
  "audit:read",
  "sysconfig:members",
  "sysconfig:roles",
  "sysconfig:security",
  "sysconfig:webhooks",
  "sysconfig:ownership",
] as const;
export type Permission = (typeof PERMISSIONS)[number];

/** Checked in exact mode: held only where named, never through a wildcard. */
export const EXACT_PERMISSIONS: readonly Permission[] = ["sysconfig:ownership"];

export interface Grant {
  application: string;
  module: string;
  action: string;
}

export const APPLICATION = "ronda";

/** `finding:read`, `finding:*` or `*:*`. */
export type GrantName = `${string}:${string}`;

export function grantOf(name: GrantName): Grant {
  const [module = "", action = ""] = name.split(":");
  return { application: APPLICATION, module, action };
}

export function nameOfGrant({ module, action }: Grant): GrantName {
  return `${module}:${action}`;
}

/**
 * Module `*` grants everything but the module `sysconfig`; action `*` grants a
 * whole module. With `exact`, neither counts.
 */
export function isGranted(
  grants: Grant[],
  permission: GrantName,
  { exact = EXACT_PERMISSIONS.some((name) => name === permission) } = {},
): boolean {
  const { module, action } = grantOf(permission);
  return grants.some((grant) => {
    if (grant.application !== APPLICATION) return false;
    if (grant.module === module && grant.action === action) return true;
    if (exact) return false;
    if (grant.module === "*") return module !== "sysconfig";
    return grant.module === module && grant.action === "*";
  });
}

/**
 * Whether `held` includes all of `wanted`. A wildcard takes one as wide, since
 * it also grants the permissions that later releases add.
 */
export function covers(held: Grant[], wanted: Grant[]): boolean {
  return wanted.every((grant) => isGranted(held, nameOfGrant(grant)));
}
