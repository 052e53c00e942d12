import { STAFF_ROLES, type Audience, type Role } from "@ronda/domain";

interface PortalFacts {
  prefix: string;
  /** Nobody else's browser loads the remote. Its routes narrow this further. */
  roles: readonly Role[];
}

export const PORTALS: Record<Audience, PortalFacts> = {
  guardian: { prefix: "/dg", roles: ["guardian"] },
  company: { prefix: "/dc", roles: ["company"] },
  internal: { prefix: "/di", roles: STAFF_ROLES },
};

export function notificationsPath(audience: Audience): string {
  return `${PORTALS[audience].prefix}/notification`;
}
