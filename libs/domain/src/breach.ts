import type { Localized } from "./language";

/** Law 27/2022, Article 46(1): 3 × 24 hours. Weekends and holidays count. */
export const BREACH_HOURS = 72;

export const BREACH_LIMITS = {
  regulators: 20,
  regulatorName: 120,
  hours: 90 * 24,
  prose: 5000,
  contact: 500,
  channel: 500,
  people: 10_000_000_000,
};

export const NOTICE_RECIPIENTS = [
  "subjects",
  "authority",
  "regulator",
  "public",
] as const;
export type NoticeRecipient = (typeof NOTICE_RECIPIENTS)[number];

export const NOTICE_RECIPIENT_LABELS: Record<NoticeRecipient, Localized> = {
  subjects: { en: "Data subjects", id: "Subjek data pribadi" },
  authority: { en: "Data protection authority", id: "Lembaga PDP" },
  regulator: { en: "Sector regulator", id: "Regulator sektor" },
  public: { en: "The public", id: "Masyarakat" },
};

export const NOTICE_STATES = ["unsent", "sent", "on_time", "late"] as const;
export type NoticeState = (typeof NOTICE_STATES)[number];

export const NOTICE_STATE_LABELS: Record<NoticeState, Localized> = {
  unsent: { en: "Not sent", id: "Belum dikirim" },
  sent: { en: "Sent", id: "Terkirim" },
  on_time: { en: "Sent on time", id: "Terkirim tepat waktu" },
  late: { en: "Sent late", id: "Terkirim terlambat" },
};

export function noticeStateOf(
  dueAt: Date | null,
  sentAt: Date | null,
): NoticeState {
  if (!sentAt) return "unsent";
  if (!dueAt) return "sent";
  return sentAt <= dueAt ? "on_time" : "late";
}

/** A deadline starts with every breach, or when it is added to any incident. */
export const REGULATOR_SCOPES = ["breach", "any"] as const;
export type RegulatorScope = (typeof REGULATOR_SCOPES)[number];

/** Article 4(3). */
export const GENERAL_DATA_KINDS = [
  "full_name",
  "gender",
  "nationality",
  "religion",
  "marital_status",
  "combined",
] as const;

/** Article 4(2). */
export const SPECIFIC_DATA_KINDS = [
  "health",
  "biometric",
  "genetic",
  "criminal",
  "children",
  "financial",
] as const;

export const DATA_KINDS = [
  ...GENERAL_DATA_KINDS,
  ...SPECIFIC_DATA_KINDS,
] as const;
export type DataKind = (typeof DATA_KINDS)[number];

// prettier-ignore
export const DATA_KIND_LABELS: Record<DataKind, Localized> = {
  full_name: { en: "Full name", id: "Nama lengkap" },
  gender: { en: "Gender", id: "Jenis kelamin" },
  nationality: { en: "Nationality", id: "Kewarganegaraan" },
  religion: { en: "Religion", id: "Agama" },
  marital_status: { en: "Marital status", id: "Status perkawinan" },
  combined: { en: "Data that together identifies a person", id: "Data yang dikombinasikan untuk mengidentifikasi seseorang" },
  health: { en: "Health data", id: "Data dan informasi kesehatan" },
  biometric: { en: "Biometric data", id: "Data biometrik" },
  genetic: { en: "Genetic data", id: "Data genetika" },
  criminal: { en: "Criminal records", id: "Catatan kejahatan" },
  children: { en: "Children's data", id: "Data anak" },
  financial: { en: "Personal financial data", id: "Data keuangan pribadi" },
};
