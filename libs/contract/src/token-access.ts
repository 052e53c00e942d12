import {
  isReadScope,
  scopesOfRole,
  withNeeded,
  type Role,
  type TokenScope,
} from "@ronda/domain";
import type { Endpoint } from "./endpoint";

/**
 * The sets of scopes that each open a call to a token of this role. There is
 * none unless the call names a permission, and a read scope alone opens no write.
 */
export function scopesToCall(
  { access, method, onlyReads, writesWith }: Endpoint,
  role: Role,
): TokenScope[][] {
  if (typeof access === "string" || access.inPerson) return [];
  const open = scopesOfRole(role);
  const named = open.find((scope) => scope === access.permission);
  if (!named || !access.roles.includes(role)) return [];
  if (method === "GET" || onlyReads || !isReadScope(named))
    return [withNeeded([named])];
  return open
    .filter((scope) => writesWith?.includes(scope))
    .map((scope) => withNeeded([named, scope]));
}
