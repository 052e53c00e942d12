import { ADMIN_ROLES } from "@ronda/domain";

const roles = ["company", ...ADMIN_ROLES] as const;

export const SCAN_READERS = { roles, permission: "scan:read" } as const;
export const SCAN_RUNNERS = { roles, permission: "scan:run" } as const;
export const SCAN_MANAGERS = {
  roles: ["company"],
  permission: "scan:manage",
} as const;
