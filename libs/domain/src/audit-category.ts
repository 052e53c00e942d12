import type { Localized } from "./language";

export const AUDIT_CATEGORIES = [
  "sign_in",
  "account",
  "permissions",
  "status",
  "money",
  "export",
  "settings",
  "comment",
] as const;
export type AuditCategory = (typeof AUDIT_CATEGORIES)[number];

export const AUDIT_CATEGORY_LABELS: Record<AuditCategory, Localized> = {
  sign_in: { en: "Sign-ins", id: "Aktivitas masuk" },
  account: { en: "Accounts", id: "Akun" },
  permissions: { en: "Permissions", id: "Hak akses" },
  status: { en: "Status changes", id: "Perubahan status" },
  money: { en: "Money", id: "Keuangan" },
  export: { en: "Exports", id: "Ekspor" },
  settings: { en: "Settings", id: "Pengaturan" },
  comment: { en: "Comments", id: "Komentar" },
};
