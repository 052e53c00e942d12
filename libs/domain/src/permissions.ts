/** What a company role or an API token can be granted, as `module:action`. */
export const PERMISSIONS = [
  "program:read",
  "finding:read",
  "finding:submit",
  "finding:comment",
  "finding:triage",
  "finding:accept",
  "finding:fix",
  "file:upload",
  "wallet:read",
] as const;
export type Permission = (typeof PERMISSIONS)[number];

export interface Grant {
  application: string;
  module: string;
  action: string;
}

export const APPLICATION = "ronda";

export const OWNER_GRANTS: Grant[] = [
  { application: APPLICATION, module: "*", action: "*" },
];

/**
 * Module `*` grants everything but the module `sysconfig`; action `*` grants a
 * whole module. With `exact`, neither counts.
 */
export function isGranted(
  grants: Grant[],
  permission: `${string}:${string}`,
  { exact = false } = {},
): boolean {
  const [module, action] = permission.split(":");
  return grants.some((grant) => {
    if (grant.application !== APPLICATION) return false;
    if (grant.module === module && grant.action === action) return true;
    if (exact) return false;
    if (grant.module === "*") return module !== "sysconfig";
    return grant.module === module && grant.action === "*";
  });
}
