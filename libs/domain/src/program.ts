import type { Localized } from "./language";

export const BOUNTY_TYPES = ["bbp", "vdp"] as const;
export const ASSESSMENT_TYPES = ["cpp", "pva", "ppp", "profile"] as const;
export type AssessmentType = (typeof ASSESSMENT_TYPES)[number];
export const PROGRAM_TYPES = [...BOUNTY_TYPES, ...ASSESSMENT_TYPES] as const;
export type ProgramType = (typeof PROGRAM_TYPES)[number];

export const PROGRAM_TYPE_LABELS: Record<ProgramType, Localized> = {
  bbp: { en: "Bug Bounty Program", id: "Program Bug Bounty" },
  vdp: {
    en: "Vulnerability Disclosure Program",
    id: "Program Pengungkapan Kerentanan",
  },
  cpp: { en: "Classic Pentest Program", id: "Program Pentest Klasik" },
  pva: { en: "Vulnerability Assessment", id: "Penilaian Kerentanan" },
  ppp: { en: "Pentest Program", id: "Program Pentest" },
  profile: { en: "Profiling", id: "Profiling" },
};

export function isAssessment(type: ProgramType): type is AssessmentType {
  return ASSESSMENT_TYPES.some((assessment) => assessment === type);
}

export const PUBLISHED_STATUSES = ["open", "hold", "close"] as const;
export const PROGRAM_STATUSES = [
  "draft",
  "pending",
  ...PUBLISHED_STATUSES,
] as const;
export type ProgramStatus = (typeof PROGRAM_STATUSES)[number];

export const PROGRAM_STATUS_LABELS: Record<ProgramStatus, Localized> = {
  draft: { en: "Draft", id: "Draf" },
  pending: { en: "Pending", id: "Menunggu" },
  open: { en: "Open", id: "Dibuka" },
  hold: { en: "On Hold", id: "Ditangguhkan" },
  close: { en: "Closed", id: "Ditutup" },
};

export const TRIAGERS = ["staff", "company"] as const;
export type Triager = (typeof TRIAGERS)[number];

/** Who put a program on hold. A company cannot lift a hold of the staff's. */
export const HOLD_CAUSES = ["company", "staff", "funds"] as const;
export type HoldCause = (typeof HOLD_CAUSES)[number];

/** What a private program can ask of a guardian before it shows its scope. */
export const REQUIREMENTS = ["kyc", "confidentiality"] as const;
export type Requirement = (typeof REQUIREMENTS)[number];

/** Of assets in scope, and again of those that are excluded. */
export const MAX_SCOPES = 2000;
export const MAX_BASE_PRICE = 10_000_000_000;

export function isPublished(status: ProgramStatus): boolean {
  return PUBLISHED_STATUSES.some((published) => published === status);
}

export const MEMBER_STATUSES = ["invited", "accepted", "rejected"] as const;
export type MemberStatus = (typeof MEMBER_STATUSES)[number];
