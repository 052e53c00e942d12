import type { AssetType } from "./asset";
import type { Localized } from "./language";
import type { ASSESSMENT_TYPES } from "./program";

export type Service = (typeof ASSESSMENT_TYPES)[number];

export const TARGET_SIZES = ["small", "medium", "large"] as const;
export type TargetSize = (typeof TARGET_SIZES)[number];

export const TARGET_SIZE_LABELS: Record<TargetSize, Localized> = {
  small: { en: "Small", id: "Kecil" },
  medium: { en: "Medium", id: "Sedang" },
  large: { en: "Large", id: "Besar" },
};

// prettier-ignore
export const TESTED_KINDS = ["web", "api", "mobile", "network", "other"] as const;
export type TestedKind = (typeof TESTED_KINDS)[number];

/** The rows of the price table. Profiling sizes an organisation, not a system. */
export type TargetKind = TestedKind | "organisation";

// prettier-ignore
export const TARGET_KIND_LABELS: Record<TargetKind, Localized> = {
  web: { en: "Website", id: "Situs web" },
  api: { en: "API", id: "API" },
  mobile: { en: "Mobile app", id: "Aplikasi seluler" },
  network: { en: "Network", id: "Jaringan" },
  other: { en: "Any other target", id: "Target lainnya" },
  organisation: { en: "Organisation", id: "Organisasi" },
};

const KIND_OF_TYPE: Partial<Record<AssetType, TestedKind>> = {
  web: "web",
  api: "api",
  android: "mobile",
  ios: "mobile",
  network: "network",
};

export const testedKindOf = (type: AssetType) => KIND_OF_TYPE[type] ?? "other";

export const targetKindsOf = (service: Service): readonly TargetKind[] =>
  service === "profile" ? ["organisation"] : TESTED_KINDS;

/** In things that an owner can count with no knowledge of security. */
// prettier-ignore
export const SIZE_GUIDES: Record<TargetKind, Record<TargetSize, Localized>> = {
  web: {
    small: { en: "Up to 15 pages and a few forms, like a company profile", id: "Hingga 15 halaman dan beberapa formulir, seperti profil perusahaan" },
    medium: { en: "Up to 50 pages, with sign-in and 2 or 3 kinds of user, like a shop", id: "Hingga 50 halaman, dengan login dan 2–3 jenis pengguna, seperti toko daring" },
    large: { en: "Over 50 pages or many kinds of user, like internet banking", id: "Lebih dari 50 halaman atau banyak jenis pengguna, seperti internet banking" },
  },
  api: {
    small: { en: "Up to 20 operations (endpoints), for one app or partner", id: "Hingga 20 operasi (endpoint), untuk satu aplikasi atau mitra" },
    medium: { en: "Up to 75 operations, for 2 or 3 kinds of user", id: "Hingga 75 operasi, untuk 2–3 jenis pengguna" },
    large: { en: "Over 75 operations, or many kinds of user", id: "Lebih dari 75 operasi, atau banyak jenis pengguna" },
  },
  mobile: {
    small: { en: "Up to 15 screens and no payments, like a catalogue", id: "Hingga 15 layar tanpa pembayaran, seperti katalog" },
    medium: { en: "Up to 40 screens, with sign-in and orders or payments", id: "Hingga 40 layar, dengan login serta pesanan atau pembayaran" },
    large: { en: "Over 40 screens, like a banking app", id: "Lebih dari 40 layar, seperti aplikasi perbankan" },
  },
  network: {
    small: { en: "Up to 25 servers and devices", id: "Hingga 25 server dan perangkat" },
    medium: { en: "Up to 100 servers and devices, like one office", id: "Hingga 100 server dan perangkat, seperti satu kantor" },
    large: { en: "Up to 250 servers and devices. For more, add another target", id: "Hingga 250 server dan perangkat. Jika lebih, tambahkan target lain" },
  },
  other: {
    small: { en: "It does one job, and one or two people built it", id: "Berfungsi tunggal, dan dibangun satu atau dua orang" },
    medium: { en: "It has several features, and one team maintains it", id: "Memiliki beberapa fitur, dan dikelola satu tim" },
    large: { en: "It has many parts, and several teams maintain it", id: "Terdiri atas banyak bagian, dan dikelola beberapa tim" },
  },
  organisation: {
    small: { en: "One brand, with up to 100 employees", id: "Satu merek, dengan paling banyak 100 karyawan" },
    medium: { en: "A few brands, or up to 1,000 employees", id: "Beberapa merek, atau paling banyak 1.000 karyawan" },
    large: { en: "A group of companies, or over 1,000 employees", id: "Grup perusahaan, atau lebih dari 1.000 karyawan" },
  },
};

export function sizeGuideOf(service: Service, type: AssetType) {
  const kind = service === "profile" ? "organisation" : testedKindOf(type);
  return SIZE_GUIDES[kind];
}
