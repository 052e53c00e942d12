import type {
  BadgeLevel,
  ExperienceLevel,
  Industry,
  Role,
  Skill,
} from "@ronda/domain";

export const DEMO_PASSWORD = "Ronda-Demo-Malam-7";

export const emailOf = (handle: string) => `${handle}@ronda.test`;

/** The accounts that the sign-in page offers, in its order. */
export const OFFERED = [
  "guardian",
  "guardian2",
  "company",
  "company2",
  "admin",
  "superadmin",
  "finance",
];

export const STAFF: { handle: string; role: Role; fullName: string }[] = [
  { handle: "superadmin", role: "superadmin", fullName: "Ratna Kusumawati" },
  { handle: "admin", role: "admin", fullName: "Bayu Wicaksono" },
  { handle: "finance", role: "finance", fullName: "Maria Simanjuntak" },
];

export interface DemoGuardian {
  handle: string;
  fullName: string;
  username: string;
  /** How much they report, beside the others. */
  weight: number;
  city: string;
  experience: ExperienceLevel;
  skills: Skill[];
  kyc: "none" | "pending" | "approved" | "refused";
  /** For those who came later than the first ones, by `guardian`'s link. */
  referredDaysAgo?: number;
}

// prettier-ignore
export const GUARDIANS: DemoGuardian[] = [
  { handle: "guardian", fullName: "Dimas Prasetyo", username: "dimasp", weight: 6, city: "Yogyakarta", experience: "expert", skills: ["web", "api", "android"], kyc: "approved" },
  { handle: "guardian2", fullName: "Ayu Lestari", username: "ayu_l", weight: 1, city: "Malang", experience: "junior", skills: ["web"], kyc: "none" },
  { handle: "fajar", fullName: "Fajar Nugraha", username: "0xfajar", weight: 4, city: "Bandung", experience: "expert", skills: ["api", "cloud", "source_code"], kyc: "approved" },
  { handle: "kadek", fullName: "Kadek Wirawan", username: "kadekw", weight: 3, city: "Denpasar", experience: "experienced", skills: ["android", "ios"], kyc: "approved" },
  { handle: "nabila", fullName: "Nabila Rahmah", username: "nabilasec", weight: 4, city: "Jakarta", experience: "experienced", skills: ["web", "api", "cryptography"], kyc: "approved" },
  { handle: "yosua", fullName: "Yosua Manurung", username: "yosh", weight: 2, city: "Medan", experience: "experienced", skills: ["network", "cloud"], kyc: "approved" },
  { handle: "tenri", fullName: "Andi Tenri Ola", username: "tenri", weight: 2, city: "Makassar", experience: "junior", skills: ["web", "osint"], kyc: "approved" },
  { handle: "kevin", fullName: "Kevin Tanuwijaya", username: "kvntan", weight: 2, city: "Surabaya", experience: "experienced", skills: ["hardware", "network"], kyc: "approved" },
  { handle: "cut", fullName: "Cut Meurah Intan", username: "meurah", weight: 1, city: "Banda Aceh", experience: "junior", skills: ["web", "api"], kyc: "pending" },
  { handle: "galih", fullName: "Galih Permadi", username: "galihp", weight: 0, city: "Semarang", experience: "junior", skills: ["android"], kyc: "approved", referredDaysAgo: 40 },
  { handle: "melati", fullName: "Melati Rumbiak", username: "melati", weight: 0, city: "Jayapura", experience: "learning", skills: ["web"], kyc: "pending", referredDaysAgo: 3 },
  { handle: "wahyu", fullName: "Wahyu Hidayat", username: "wahyuh", weight: 0, city: "Pontianak", experience: "learning", skills: ["osint"], kyc: "refused", referredDaysAgo: 9 },
  { handle: "rendi", fullName: "Rendi Saputra", username: "r3ndi", weight: 0, city: "Bekasi", experience: "learning", skills: ["network"], kyc: "none" },
];

export const SUSPENDED = "rendi";

interface DemoCompany {
  /** The owner's, as is `fullName`. */
  handle: string;
  fullName: string;
  name: string;
  site: string;
  industry: Industry;
  city: string;
  province: string;
  badge?: BadgeLevel;
}

// prettier-ignore
export const COMPANIES: DemoCompany[] = [
  { handle: "company", fullName: "Sari Wulandari", name: "PT Dompet Kirana Digital", site: "kirana", industry: "finance", city: "Jakarta Selatan", province: "DKI Jakarta", badge: "gold" },
  { handle: "company2", fullName: "Hendra Gunawan", name: "PT Lapak Seruni Indonesia", site: "seruni", industry: "commerce", city: "Tangerang", province: "Banten", badge: "silver" },
  { handle: "kurir", fullName: "Rizal Fahmi", name: "PT Kurir Camar Logistik", site: "camar", industry: "logistics", city: "Surabaya", province: "Jawa Timur" },
  { handle: "wisata", fullName: "Putu Anggraeni", name: "PT Jelajah Rinjani Wisata", site: "rinjani", industry: "travel", city: "Mataram", province: "Nusa Tenggara Barat", badge: "bronze" },
  { handle: "klinik", fullName: "Laras Setiawati", name: "PT Klinik Cempaka Daring", site: "cempaka", industry: "health", city: "Bandung", province: "Jawa Barat" },
  { handle: "bank", fullName: "Arief Budiman", name: "PT Bank Teluk Mutiara", site: "telukmutiara", industry: "finance", city: "Jakarta Pusat", province: "DKI Jakarta", badge: "diamond" },
];

/** The companies with incident response. A public figure needs three behind it. */
export const ON_THE_MAP = ["company", "kurir", "bank"];

/** The colleagues of `company`. `engineer` holds a role of the company's own. */
// prettier-ignore
export const TEAM = [
  { handle: "manager", fullName: "Teguh Santoso", jobTitle: "Security Manager" },
  { handle: "viewer", fullName: "Intan Permatasari", jobTitle: "Internal Auditor" },
  { handle: "engineer", fullName: "Joko Purnomo", jobTitle: "Backend Engineer" },
] as const;
