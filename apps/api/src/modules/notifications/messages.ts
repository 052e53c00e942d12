import {
  FINDING_STATUS_LABELS,
  formatRupiah,
  type FindingStatus,
  type Language,
  type Localized,
  type TransitionName,
} from "@ronda/domain";

/** Stored as facts, and put into words in the reader's language when read. */
export type Message =
  | { type: "finding_submitted" | "finding_shared" | "program_invitation" }
  | { type: "finding_status"; action: TransitionName; status: FindingStatus }
  | {
      type: "finding_comment" | "finding_note" | "finding_needs_info";
      author: string;
      /** So that the name can go when its account is deleted. */
      authorId: string;
    }
  | { type: "kyc_submitted" | "kyc_approved" | "kyc_refused" }
  | { type: "referral_credited"; points: number }
  | Granted;

interface Granted {
  type: "finding_rewarded" | "finding_corrected";
  reward: number;
  points: number;
  isOwed: boolean;
}

export function headlineOf(message: Message): Localized {
  switch (message.type) {
    case "program_invitation":
      return {
        en: "You are invited to a private program",
        id: "Anda diundang ke program privat",
      };
    case "kyc_submitted":
      return {
        en: "An identity check is waiting",
        id: "Ada verifikasi identitas yang menunggu",
      };
    case "kyc_approved":
      return {
        en: "Your identity is verified",
        id: "Identitas Anda terverifikasi",
      };
    case "kyc_refused":
      return {
        en: "Your identity check was refused",
        id: "Verifikasi identitas Anda ditolak",
      };
    case "referral_credited":
      return {
        en: `A referral earned you ${message.points.toLocaleString("en")} points`,
        id: `Anda mendapat ${message.points.toLocaleString("id")} poin dari referal`,
      };
    case "finding_submitted":
      return { en: "New finding to triage", id: "Temuan baru untuk ditinjau" };
    case "finding_shared":
      return {
        en: "A finding awaits your decision",
        id: "Ada temuan yang menunggu keputusan Anda",
      };
    case "finding_status":
      return STEPS[message.action] ?? nowAt(message.status);
    case "finding_comment":
      return {
        en: `${message.author} commented`,
        id: `${message.author} berkomentar`,
      };
    case "finding_note":
      return {
        en: `${message.author} added an internal note`,
        id: `${message.author} menambahkan catatan internal`,
      };
    case "finding_needs_info":
      return {
        en: `${message.author} needs more information`,
        id: `${message.author} memerlukan informasi tambahan`,
      };
    case "finding_rewarded":
      return {
        en: `Accepted: ${amountsOf(message, "en")}`,
        id: `Diterima: ${amountsOf(message, "id")}`,
      };
    case "finding_corrected":
      return {
        en: `Reward corrected: ${amountsOf(message, "en")}`,
        id: `Imbalan dikoreksi: ${amountsOf(message, "id")}`,
      };
  }
}

/** Steps that the new status alone would not explain. */
const STEPS: Partial<Record<TransitionName, Localized>> = {
  dispute: { en: "Sent back for review", id: "Dikembalikan untuk ditinjau" },
  request_retest: { en: "Ready for a retest", id: "Siap diuji ulang" },
  confirm_fixed: { en: "Fix confirmed", id: "Perbaikan terkonfirmasi" },
  not_fixed: {
    en: "Retest failed: not fixed",
    id: "Uji ulang gagal: belum diperbaiki",
  },
  accept_risk: {
    en: "Closed as an accepted risk",
    id: "Ditutup sebagai risiko yang diterima",
  },
  reopen: { en: "Finding reopened", id: "Temuan dibuka kembali" },
  withdraw: { en: "Finding withdrawn", id: "Temuan ditarik" },
  grant_appeal: { en: "Appeal granted", id: "Banding dikabulkan" },
  rescore: { en: "Finding re-scored", id: "Skor temuan diubah" },
};

function nowAt(status: FindingStatus): Localized {
  const { en, id } = FINDING_STATUS_LABELS[status];
  return { en: `Status changed to ${en}`, id: `Status berubah menjadi ${id}` };
}

const WORDS = {
  en: { points: "points", and: " and ", owed: " (awaiting funds)" },
  id: { points: "poin", and: " dan ", owed: " (menunggu dana)" },
};

function amountsOf({ reward, points, isOwed }: Granted, language: Language) {
  const words = WORDS[language];
  return [
    reward && formatRupiah(reward) + (isOwed ? words.owed : ""),
    points && `${points.toLocaleString(language)} ${words.points}`,
  ]
    .filter(Boolean)
    .join(words.and);
}
