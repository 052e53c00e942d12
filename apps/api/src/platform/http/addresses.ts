import { API_PREFIX, type Endpoint } from "@ronda/contract";
import { audienceOf, type Role } from "@ronda/domain";

export interface Address {
  url: string;
  /** Null when the caller need not be signed in. Empty when no user may call. */
  roles: readonly Role[] | null;
}

/** Every URL of an endpoint, with the roles that may call it there. */
export function addressesOf({
  path,
  aliases = [],
  access,
}: Endpoint): Address[] {
  return [path, ...aliases].flatMap((path): Address[] => {
    const url = API_PREFIX + path;
    if (access === "anyone") return [{ url, roles: null }];
    if (access === "source_key") return [{ url, roles: [] }];
    if (!path.includes(":role")) return [{ url, roles: access.roles }];
    return [...new Set(access.roles.map(audienceOf))].map((audience) => ({
      url: url.replace(":role", audience),
      roles: access.roles.filter((role) => audienceOf(role) === audience),
    }));
  });
}
