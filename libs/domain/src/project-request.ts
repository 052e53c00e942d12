import { ASSET_TYPE_LABELS } from "./asset";
import type { SizedTarget } from "./estimate";
import type { Language, Localized } from "./language";
import { TARGET_SIZE_LABELS, type Service } from "./target-sizes";

/** By the form that it came from. */
export const REQUEST_KIND_LABELS = {
  quotation: { en: "Quotation", id: "Permintaan penawaran" },
  project: { en: "Project request", id: "Permintaan proyek" },
  pdp_help: { en: "UU PDP help", id: "Bantuan UU PDP" },
  demo: { en: "Demo booking", id: "Permintaan demo" },
} satisfies Record<string, Localized>;

export type RequestKind = keyof typeof REQUEST_KIND_LABELS;
export const REQUEST_KINDS = Object.keys(REQUEST_KIND_LABELS) as RequestKind[];

/** These name a service and its targets, so only these can become a program. */
export const TESTING_REQUEST_KINDS = ["quotation", "project"] as const;

export const REQUEST_STATUS_LABELS = {
  new: { en: "Awaiting review", id: "Menunggu tinjauan" },
  invited: { en: "Awaiting sign-up", id: "Menunggu pendaftaran" },
  converted: { en: "Program created", id: "Program dibuat" },
  discarded: { en: "Draft deleted", id: "Draf dihapus" },
  closed: { en: "Closed", id: "Ditutup" },
} satisfies Record<string, Localized>;

export type RequestStatus = keyof typeof REQUEST_STATUS_LABELS;
export const REQUEST_STATUSES = Object.keys(
  REQUEST_STATUS_LABELS,
) as RequestStatus[];

// prettier-ignore
export const SERVICE_SUMMARIES: Record<Service, Localized> = {
  cpp: { en: "A one-off test by hand, for a fixed price. It ends in a report and a certificate.", id: "Pengujian manual satu kali dengan harga tetap. Hasilnya laporan dan sertifikat." },
  pva: { en: "A quicker, broader check for known weaknesses, paid from days bought in advance.", id: "Pemeriksaan cepat dan luas atas kelemahan yang sudah dikenal, dibayar dengan kredit hari." },
  ppp: { en: "Tests by hand whenever you release, paid from days bought in advance.", id: "Pengujian manual setiap kali Anda merilis, dibayar dengan kredit hari." },
  profile: { en: "A map of what outsiders can find about you: domains, documents and leaked accounts.", id: "Peta informasi Anda yang terlihat dari luar: domain, dokumen, dan akun yang bocor." },
};

/** `Website, medium`. */
export function describeTarget(
  { asset_type, size }: SizedTarget,
  language: Language,
): string {
  const sized = TARGET_SIZE_LABELS[size][language].toLowerCase();
  return `${ASSET_TYPE_LABELS[asset_type][language]}, ${sized}`;
}
