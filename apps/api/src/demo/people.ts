import type { Role } from "@ronda/domain";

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

/** `weight` is how much they report, beside the others. */
export const GUARDIANS = [
  {
    handle: "guardian",
    fullName: "Dimas Prasetyo",
    username: "dimasp",
    weight: 6,
  },
  {
    handle: "guardian2",
    fullName: "Ayu Lestari",
    username: "ayu_l",
    weight: 1,
  },
  {
    handle: "fajar",
    fullName: "Fajar Nugraha",
    username: "0xfajar",
    weight: 4,
  },
  { handle: "kadek", fullName: "Kadek Wirawan", username: "kadekw", weight: 3 },
  {
    handle: "nabila",
    fullName: "Nabila Rahmah",
    username: "nabilasec",
    weight: 4,
  },
  { handle: "yosua", fullName: "Yosua Manurung", username: "yosh", weight: 2 },
  { handle: "tenri", fullName: "Andi Tenri Ola", username: "tenri", weight: 2 },
  {
    handle: "kevin",
    fullName: "Kevin Tanuwijaya",
    username: "kvntan",
    weight: 2,
  },
  {
    handle: "cut",
    fullName: "Cut Meurah Intan",
    username: "meurah",
    weight: 1,
  },
];

export const UNVERIFIED = ["guardian2", "cut"];

/** `handle` is the owner's. */
export const COMPANIES = [
  {
    handle: "company",
    name: "PT Dompet Kirana Digital",
    fullName: "Sari Wulandari",
  },
  {
    handle: "company2",
    name: "PT Lapak Seruni Indonesia",
    fullName: "Hendra Gunawan",
  },
  { handle: "kurir", name: "PT Kurir Camar Logistik", fullName: "Rizal Fahmi" },
  {
    handle: "wisata",
    name: "PT Jelajah Rinjani Wisata",
    fullName: "Putu Anggraeni",
  },
  {
    handle: "klinik",
    name: "PT Klinik Cempaka Daring",
    fullName: "Laras Setiawati",
  },
  { handle: "bank", name: "PT Bank Teluk Mutiara", fullName: "Arief Budiman" },
];
