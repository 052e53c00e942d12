import type { Language, Localized } from "./language";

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

export const CHECKLIST_LIMITS = {
  groups: 50,
  items: 500,
  /** Of a checklist, a group or an item, which can become a finding's title. */
  name: 200,
  reference: 50,
  objectives: 1000,
  note: 2000,
} as const;

/** Staff may write in one language, which every reader then gets. */
export const eitherLanguage = (text: Localized, language: Language) =>
  text[language] || text.en || text.id;

/** Objectives are typed one a line or between semicolons, and kept the second way. */
export function splitObjectives(text: string): string[] {
  return text
    .split(/[;\r\n]/)
    .map((objective) => objective.trim().replace(/^[-•*]\s+/, ""))
    .filter(Boolean);
}

export type StatusCounts = Record<ChecklistStatus, number>;

export function countStatuses(
  countOf: (status: ChecklistStatus) => number,
): StatusCounts {
  return {
    to_do: countOf("to_do"),
    passed: countOf("passed"),
    failed: countOf("failed"),
    not_applicable: countOf("not_applicable"),
  };
}

export function progressOf(counts: StatusCounts) {
  const done = counts.passed + counts.failed + counts.not_applicable;
  return { done, total: done + counts.to_do };
}
