import type { Localized } from "./language";

export const ROLES = [
  "guest",
  "guardian",
  "company",
  "superadmin",
  "admin",
  "finance",
] as const;
export type Role = (typeof ROLES)[number];

export const ADMIN_ROLES = ["superadmin", "admin"] as const;
export const STAFF_ROLES = [...ADMIN_ROLES, "finance"] as const;

/** The three portals, named as in the API's paths. */
export const AUDIENCES = ["guardian", "company", "internal"] as const;
export type Audience = (typeof AUDIENCES)[number];

export const ROLE_LABELS: Record<Role, Localized> = {
  guest: { en: "Guest", id: "Tamu" },
  guardian: { en: "Guardian", id: "Guardian" },
  company: { en: "Company", id: "Perusahaan" },
  superadmin: { en: "Superadmin", id: "Superadmin" },
  admin: { en: "Admin", id: "Admin" },
  finance: { en: "Finance", id: "Keuangan" },
};

export function isAdmin(role: Role): boolean {
  return ADMIN_ROLES.some((admin) => admin === role);
}

export function isStaff(role: Role): boolean {
  return STAFF_ROLES.some((staff) => staff === role);
}

/** A guest is a guardian who has not finished joining. */
export function audienceOf(role: Role): Audience {
  if (isStaff(role)) return "internal";
  return role === "company" ? "company" : "guardian";
}
