import { ADMIN_ROLES } from "@ronda/domain";

const company = ["company"] as const;
/** Admins reach only the incidents that a company has called them to. */
const withStaff = [...company, ...ADMIN_ROLES] as const;

export const ALERT_READERS = {
  roles: company,
  permission: "incident:read",
} as const;
export const ALERT_RESPONDERS = {
  roles: company,
  permission: "incident:respond",
} as const;
export const INCIDENT_READERS = { ...ALERT_READERS, roles: withStaff } as const;
export const INCIDENT_RESPONDERS = {
  ...ALERT_RESPONDERS,
  roles: withStaff,
} as const;
export const RESPONSE_MANAGERS = {
  roles: company,
  permission: "incident:manage",
} as const;
