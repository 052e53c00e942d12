import type { Localized } from "./language";

export const KYC_DOCUMENTS = ["ktp", "passport"] as const;
export type KycDocument = (typeof KYC_DOCUMENTS)[number];

export const KYC_DOCUMENT_LABELS: Record<KycDocument, Localized> = {
  ktp: { en: "Identity card (KTP)", id: "Kartu Tanda Penduduk (KTP)" },
  passport: { en: "Passport", id: "Paspor" },
};

export const KYC_STATUSES = ["none", "pending", "approved", "refused"] as const;
export type KycStatus = (typeof KYC_STATUSES)[number];

export const KYC_STATUS_LABELS: Record<KycStatus, Localized> = {
  none: { en: "Not submitted", id: "Belum diajukan" },
  pending: { en: "In review", id: "Sedang diperiksa" },
  approved: { en: "Verified", id: "Terverifikasi" },
  refused: { en: "Refused", id: "Ditolak" },
};
