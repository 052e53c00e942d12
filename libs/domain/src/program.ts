import type { Localized } from "./language";

export const BOUNTY_TYPES = ["bbp", "vdp"] as const;
export const ASSESSMENT_TYPES = ["cpp", "pva", "ppp", "profile"] as const;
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

export function isAssessment(type: ProgramType): boolean {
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

export const MEMBER_STATUSES = ["invited", "accepted", "rejected"] as const;
export type MemberStatus = (typeof MEMBER_STATUSES)[number];

export const ASSET_TYPES = [
  "web",
  "wildcard",
  "api",
  "android",
  "ios",
  "network",
  "source_code",
  "other",
] as const;
export type AssetType = (typeof ASSET_TYPES)[number];

export const ASSET_TYPE_LABELS: Record<AssetType, Localized> = {
  web: { en: "Website", id: "Situs web" },
  wildcard: { en: "Wildcard domain", id: "Domain wildcard" },
  api: { en: "API", id: "API" },
  android: { en: "Android app", id: "Aplikasi Android" },
  ios: { en: "iOS app", id: "Aplikasi iOS" },
  network: { en: "Network", id: "Jaringan" },
  source_code: { en: "Source code", id: "Kode sumber" },
  other: { en: "Other", id: "Lainnya" },
};
