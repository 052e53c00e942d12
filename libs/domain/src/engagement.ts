import type { Localized } from "./language";
import type { ProgramStatus, ProgramType } from "./program";

/** Paid for in days of a company's credit. The other assessments are quoted. */
export const usesCredit = (type: ProgramType) =>
  type === "pva" || type === "ppp";

export const hasChecklist = (type: ProgramType) =>
  type === "cpp" || type === "ppp";

/** It ends in a report of findings, which profiling does not. */
export const isPentest = (type: ProgramType) =>
  hasChecklist(type) || type === "pva";

export const ENGAGEMENT_LIMITS = {
  days: 365,
  hoursADay: 24,
  targets: 200,
  team: 20,
  /** In one grant. */
  credit: 3650,
} as const;

// prettier-ignore
export const ENGAGEMENT_STAGE_LABELS = {
  draft: { en: "Draft", id: "Draf" },
  awaiting_quote: { en: "Awaiting a quote", id: "Menunggu penawaran" },
  quoted: { en: "Quote sent", id: "Penawaran terkirim" },
  awaiting_approval: { en: "Awaiting approval", id: "Menunggu persetujuan" },
  testing: { en: "Testing", id: "Dalam pengujian" },
  completed: { en: "Completed", id: "Selesai" },
  cancelled: { en: "Cancelled", id: "Dibatalkan" },
} satisfies Record<string, Localized>;

export type EngagementStage = keyof typeof ENGAGEMENT_STAGE_LABELS;
export const ENGAGEMENT_STAGES = Object.keys(
  ENGAGEMENT_STAGE_LABELS,
) as EngagementStage[];

export function stageOf(engagement: {
  type: ProgramType;
  status: ProgramStatus;
  isQuoted: boolean;
  isCancelled: boolean;
}): EngagementStage {
  const { type, status, isQuoted, isCancelled } = engagement;
  if (status === "draft") return "draft";
  if (status === "close") return isCancelled ? "cancelled" : "completed";
  if (status !== "pending") return "testing";
  if (usesCredit(type)) return "awaiting_approval";
  return isQuoted ? "quoted" : "awaiting_quote";
}

// prettier-ignore
export const CREDIT_ENTRY_LABELS = {
  grant: { en: "Granted", id: "Diberikan" },
  correction: { en: "Corrected", id: "Dikoreksi" },
  draw: { en: "Used", id: "Dipakai" },
  return: { en: "Returned", id: "Dikembalikan" },
} satisfies Record<string, Localized>;

export type CreditEntryKind = keyof typeof CREDIT_ENTRY_LABELS;
export const CREDIT_ENTRY_KINDS = Object.keys(
  CREDIT_ENTRY_LABELS,
) as CreditEntryKind[];
