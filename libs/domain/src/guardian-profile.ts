import type { Localized } from "./language";

export const EXPERIENCE_LEVELS = [
  "learning",
  "junior",
  "experienced",
  "expert",
] as const;
export type ExperienceLevel = (typeof EXPERIENCE_LEVELS)[number];

export const EXPERIENCE_LABELS: Record<ExperienceLevel, Localized> = {
  learning: { en: "Less than a year", id: "Kurang dari setahun" },
  junior: { en: "1 to 2 years", id: "1 sampai 2 tahun" },
  experienced: { en: "3 to 5 years", id: "3 sampai 5 tahun" },
  expert: { en: "More than 5 years", id: "Lebih dari 5 tahun" },
};

export const SKILLS = [
  "web",
  "api",
  "android",
  "ios",
  "network",
  "cloud",
  "source_code",
  "cryptography",
  "hardware",
  "osint",
] as const;
export type Skill = (typeof SKILLS)[number];

export const SKILL_LABELS: Record<Skill, Localized> = {
  web: { en: "Web", id: "Web" },
  api: { en: "API", id: "API" },
  android: { en: "Android", id: "Android" },
  ios: { en: "iOS", id: "iOS" },
  network: { en: "Networks", id: "Jaringan" },
  cloud: { en: "Cloud", id: "Cloud" },
  source_code: { en: "Code review", id: "Tinjauan kode" },
  cryptography: { en: "Cryptography", id: "Kriptografi" },
  hardware: { en: "Hardware and IoT", id: "Perangkat keras dan IoT" },
  osint: { en: "OSINT", id: "OSINT" },
};
