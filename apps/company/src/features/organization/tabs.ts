import { ORGANIZATION_PATH, type Permission } from "@ronda/domain";

export const TABS = ["members", "roles", "security", "audit"] as const;
export type Tab = (typeof TABS)[number];

export const TAB_PERMISSIONS: Record<Tab, Permission[]> = {
  members: ["team:read"],
  roles: ["team:read"],
  security: ["team:read", "sysconfig:security"],
  audit: ["audit:read"],
};

export function tabPath(tab: Tab): string {
  return tab === "members" ? ORGANIZATION_PATH : `${ORGANIZATION_PATH}/${tab}`;
}
