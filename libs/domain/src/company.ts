import type { Localized } from "./language";

export const INDUSTRIES = [
  "finance",
  "commerce",
  "technology",
  "telecom",
  "health",
  "education",
  "government",
  "logistics",
  "travel",
  "energy",
  "media",
  "other",
] as const;
export type Industry = (typeof INDUSTRIES)[number];

export const INDUSTRY_LABELS: Record<Industry, Localized> = {
  finance: { en: "Banking and finance", id: "Perbankan dan keuangan" },
  commerce: { en: "Retail and e-commerce", id: "Ritel dan e-commerce" },
  technology: { en: "Technology", id: "Teknologi" },
  telecom: { en: "Telecommunications", id: "Telekomunikasi" },
  health: { en: "Health", id: "Kesehatan" },
  education: { en: "Education", id: "Pendidikan" },
  government: { en: "Government", id: "Pemerintahan" },
  logistics: { en: "Transport and logistics", id: "Transportasi dan logistik" },
  travel: { en: "Travel and hospitality", id: "Wisata dan perhotelan" },
  energy: { en: "Energy and manufacturing", id: "Energi dan manufaktur" },
  media: { en: "Media", id: "Media" },
  other: { en: "Other", id: "Lainnya" },
};

/** A rating that staff give a company. Guardians see it on its programs. */
export const BADGE_LEVELS = ["bronze", "silver", "gold", "diamond"] as const;
export type BadgeLevel = (typeof BADGE_LEVELS)[number];

export const BADGE_LABELS: Record<BadgeLevel, Localized> = {
  bronze: { en: "Bronze", id: "Perunggu" },
  silver: { en: "Silver", id: "Perak" },
  gold: { en: "Gold", id: "Emas" },
  diamond: { en: "Diamond", id: "Berlian" },
};
