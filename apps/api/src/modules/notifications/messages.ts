import {
  CLOCK_LABELS,
  ENTRY_LABELS,
  FINDING_STATUS_LABELS,
  formatRupiah,
  WITHDRAWAL_STATUS_LABELS,
  type ClockKind,
  type FindingStatus,
  type Language,
  type Localized,
  type TransitionName,
  type WithdrawalStatus,
} from "@ronda/domain";
import { PLAIN, PROGRAM_NEWS, STEPS, SUMS } from "./headlines";

/** Stored as facts, and put into words in the reader's language when read. */
export type Message =
  | { type: keyof typeof PLAIN }
  | { type: "finding_status"; action: TransitionName; status: FindingStatus }
  | {
      type: "finding_comment" | "finding_note" | "finding_needs_info";
      author: string;
      /** So that the name can go when its account is deleted. */
      authorId: string;
    }
  | { type: "finding_comment"; author: null }
  | { type: "finding_due" | "finding_overdue"; clock: ClockKind }
  | { type: "deadline_near"; hours: number }
  | { type: "program_status"; step: keyof typeof PROGRAM_NEWS }
  | { type: "program_changed"; number: number }
  | { type: "referral_credited"; points: number }
  | { type: keyof typeof SUMS; amount: number }
  | { type: "withdrawal_status"; status: WithdrawalStatus; amount: number }
  | { type: "order_posted"; kind: "refund" | "adjustment"; amount: number }
  | Granted;

interface Granted {
  type: "finding_rewarded" | "finding_corrected";
  reward: number;
  points: number;
  isOwed: boolean;
}

export function headlineOf(message: Message): Localized {
  switch (message.type) {
    case "program_status":
      return PROGRAM_NEWS[message.step];
    case "program_changed":
      return {
        en: `A program's terms changed (version ${message.number})`,
        id: `Ketentuan program berubah (versi ${message.number})`,
      };
    case "finding_due":
    case "finding_overdue": {
      const [clock, state] = [
        CLOCK_LABELS[message.clock],
        LATENESS[message.type],
      ];
      return { en: `${clock.en} ${state.en}`, id: `${clock.id} ${state.id}` };
    }
    case "deadline_near": {
      const { hours } = message;
      return {
        en: `Urgent: a legal deadline ends within ${hours === 1 ? "an hour" : `${hours} hours`}`,
        id: `Mendesak: tenggat hukum berakhir dalam ${hours} jam`,
      };
    }
    case "referral_credited":
      return {
        en: `A referral earned you ${message.points.toLocaleString("en")} points`,
        id: `Anda mendapat ${message.points.toLocaleString("id")} poin dari referal`,
      };
    case "finding_status":
      return STEPS[message.action] ?? nowAt(message.status);
    case "finding_comment":
      return {
        en: `${message.author ?? "The anonymous reporter"} commented`,
        id: `${message.author ?? "Pelapor anonim"} berkomentar`,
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
    case "withdrawal_status": {
      const { en, id } = WITHDRAWAL_STATUS_LABELS[message.status];
      const words = {
        en: `Withdrawal ${en.toLowerCase()}`,
        id: `Penarikan ${id.toLowerCase()}`,
      };
      return withSum(words, message.amount);
    }
    case "order_posted":
      return withSum(ENTRY_LABELS[message.kind], message.amount);
    default:
      return "amount" in message
        ? withSum(SUMS[message.type], message.amount)
        : PLAIN[message.type];
  }
}

function withSum({ en, id }: Localized, amount: number): Localized {
  const sum = formatRupiah(amount);
  return { en: `${en}: ${sum}`, id: `${id}: ${sum}` };
}

const LATENESS = {
  finding_due: { en: "is due soon", id: "mendekati tenggat" },
  finding_overdue: { en: "is overdue", id: "lewat tenggat" },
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
