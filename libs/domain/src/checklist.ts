import type { Localized } from "./language";

export const CHECKLIST_STATUSES = [
  "to_do",
  "passed",
  "failed",
  "not_applicable",
] as const;
export type ChecklistStatus = (typeof CHECKLIST_STATUSES)[number];

export const CHECKLIST_STATUS_LABELS: Record<ChecklistStatus, Localized> = {
  to_do: { en: "TO DO", id: "BELUM" },
  passed: { en: "PASSED", id: "LULUS" },
  failed: { en: "FAILED", id: "GAGAL" },
  not_applicable: { en: "N/A", id: "N/A" },
};
