import type { Localized } from "./language";

/** Accepted by the company: these have earned their reward and points. */
export const ACCEPTED_STATUSES = [
  "validate-success",
  "patch",
  "retest",
  "resolve",
] as const;

/** Submitted, and neither accepted nor rejected yet. */
export const UNDECIDED_STATUSES = ["submit", "review", "validate"] as const;

export const FINDING_STATUSES = [
  "draft",
  ...UNDECIDED_STATUSES,
  ...ACCEPTED_STATUSES,
  "reject",
] as const;
export type FindingStatus = (typeof FINDING_STATUSES)[number];

/** Submitted, and neither resolved nor rejected. */
export const OPEN_STATUSES = [
  ...UNDECIDED_STATUSES,
  "validate-success",
  "patch",
  "retest",
] as const;

export function isAccepted(status: FindingStatus): boolean {
  return ACCEPTED_STATUSES.some((accepted) => accepted === status);
}

export function isOpen(status: FindingStatus): boolean {
  return OPEN_STATUSES.some((open) => open === status);
}

export const FINDING_STATUS_LABELS: Record<FindingStatus, Localized> = {
  draft: { en: "Draft", id: "Draf" },
  submit: { en: "Submitted", id: "Terkirim" },
  review: { en: "On Review", id: "Ditinjau" },
  validate: { en: "Validating", id: "Dalam Validasi" },
  "validate-success": { en: "Validated", id: "Tervalidasi" },
  patch: { en: "Patching", id: "Dalam Perbaikan" },
  retest: { en: "Retesting", id: "Uji Ulang" },
  resolve: { en: "Resolved", id: "Selesai" },
  reject: { en: "Rejected", id: "Ditolak" },
};

/** The reasons that a triager, company or admin can give. */
export const REJECT_VERDICTS = [
  "duplicate",
  "informative",
  "out_of_scope",
  "not_reproducible",
  "spam",
] as const;
export const REJECT_REASONS = [...REJECT_VERDICTS, "withdrawn"] as const;
export type RejectReason = (typeof REJECT_REASONS)[number];

export const REJECT_REASON_LABELS: Record<RejectReason, Localized> = {
  duplicate: { en: "Duplicate", id: "Duplikat" },
  informative: { en: "Informative", id: "Informatif" },
  out_of_scope: { en: "Out of scope", id: "Di luar cakupan" },
  not_reproducible: { en: "Not reproducible", id: "Tidak dapat direproduksi" },
  spam: { en: "Spam", id: "Spam" },
  withdrawn: { en: "Withdrawn", id: "Ditarik" },
};

export const RESOLUTIONS = ["fixed", "accepted_risk"] as const;
export type Resolution = (typeof RESOLUTIONS)[number];

export const RESOLUTION_LABELS: Record<Resolution, Localized> = {
  fixed: { en: "Fixed", id: "Diperbaiki" },
  accepted_risk: { en: "Accepted risk", id: "Risiko diterima" },
};

/** Whose turn it is. The triager is staff, or the company if it triages. */
export const TURNS = ["reporter", "triager", "company"] as const;
export type Turn = (typeof TURNS)[number];

/** While a finding needs more information, it is the reporter's turn instead. */
export const STATUS_TURNS: Record<FindingStatus, Turn | null> = {
  draft: "reporter",
  submit: "triager",
  review: "triager",
  validate: "company",
  "validate-success": "company",
  patch: "company",
  retest: "reporter",
  resolve: null,
  reject: null,
};
