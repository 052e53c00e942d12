import type { Localized } from "./language";
import type { SiteLink } from "./site";

export const SITE_LINK_LABELS: Record<SiteLink, Localized> = {
  docs: { en: "Docs", id: "Dokumentasi" },
  terms: { en: "Terms and Conditions", id: "Syarat dan Ketentuan" },
  linkedin: { en: "LinkedIn", id: "LinkedIn" },
  x: { en: "X", id: "X" },
  instagram: { en: "Instagram", id: "Instagram" },
  facebook: { en: "Facebook", id: "Facebook" },
  youtube: { en: "YouTube", id: "YouTube" },
  github: { en: "GitHub", id: "GitHub" },
};

/** The products and services, by the name of each one's public page. */
// prettier-ignore
export const OFFERING_LABELS = {
  "bug-bounty": { en: "Bug bounty", id: "Bug bounty" },
  "vulnerability-disclosure": { en: "Vulnerability disclosure", id: "Pengungkapan kerentanan" },
  "vulnerability-management": { en: "Vulnerability management", id: "Manajemen kerentanan" },
  "attack-surface": { en: "Attack surface", id: "Permukaan serangan" },
  "incident-response": { en: "Incident response", id: "Tanggap insiden" },
  "penetration-testing": { en: "Penetration testing", id: "Uji penetrasi" },
  "recurring-pentests": { en: "Recurring pentests", id: "Pentest berkala" },
  "vulnerability-assessment": { en: "Vulnerability assessment", id: "Penilaian kerentanan" },
  "exposure-profiling": { en: "Exposure profiling", id: "Profiling paparan" },
} satisfies Record<string, Localized>;

export type Offering = keyof typeof OFFERING_LABELS;
export const OFFERINGS = Object.keys(OFFERING_LABELS) as Offering[];
