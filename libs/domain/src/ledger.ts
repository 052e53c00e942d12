import type { Localized } from "./language";

/** Stored entries name these, so none is removed. */
// prettier-ignore
export const ENTRY_LABELS = {
  top_up: { en: "Top-up", id: "Isi saldo" },
  funding: { en: "Direct funding", id: "Pendanaan langsung" },
  allocation: { en: "Allocated to a program", id: "Dialokasikan ke program" },
  release: { en: "Taken back from a program", id: "Ditarik dari program" },
  refund: { en: "Refund", id: "Pengembalian dana" },
  reward: { en: "Reward", id: "Imbalan" },
  correction: { en: "Reward corrected", id: "Koreksi imbalan" },
  owed_paid: { en: "Owed reward paid", id: "Pelunasan imbalan" },
  bonus: { en: "Bonus", id: "Bonus" },
  withdrawal: { en: "Withdrawal", id: "Penarikan" },
  withdrawal_returned: { en: "Withdrawal returned", id: "Penarikan dikembalikan" },
  payout: { en: "Paid to the bank account", id: "Dibayar ke rekening" },
  payout_reversed: { en: "Payment reversed", id: "Pembayaran diretur" },
  adjustment: { en: "Correction by finance", id: "Koreksi oleh tim keuangan" },
  engagement_fee: { en: "Assessment fee", id: "Honor penugasan" },
  engagement_credit: { en: "Cancelled assessment credited", id: "Pengembalian atas asesmen yang dibatalkan" },
  referral: { en: "Referral points", id: "Poin referal" },
} satisfies Record<string, Localized>;

export type EntryKind = keyof typeof ENTRY_LABELS;
export const ENTRY_KINDS = Object.keys(ENTRY_LABELS) as EntryKind[];

// prettier-ignore
export const LEDGER_ACCOUNT_LABELS = {
  bank: { en: "Bank", id: "Bank" },
  funds: { en: "Company funds", id: "Dana perusahaan" },
  budget: { en: "Program budget", id: "Anggaran program" },
  arrears: { en: "Program arrears", id: "Tunggakan program" },
  wallet: { en: "Wallet", id: "Dompet" },
  owed: { en: "Owed rewards", id: "Imbalan terutang" },
  debt: { en: "Guardian debt", id: "Utang guardian" },
  withdrawing: { en: "Being withdrawn", id: "Sedang ditarik" },
  fees: { en: "Platform fee", id: "Biaya platform" },
  services: { en: "Assessments, less their fees", id: "Asesmen, setelah honor" },
  withheld: { en: "Tax withheld", id: "Pajak dipotong" },
  vat: { en: "PPN", id: "PPN" },
  adjustments: { en: "Borne by the platform", id: "Ditanggung platform" },
  points: { en: "Points", id: "Poin" },
  points_issued: { en: "Points issued", id: "Poin diterbitkan" },
} satisfies Record<string, Localized>;

export type AccountKind = keyof typeof LEDGER_ACCOUNT_LABELS;
export const LEDGER_ACCOUNTS = Object.keys(
  LEDGER_ACCOUNT_LABELS,
) as AccountKind[];

/** What a reconciliation proves. */
// prettier-ignore
export const BOOK_CHECK_LABELS = {
  entries: { en: "Every entry sums to zero", id: "Setiap entri berjumlah nol" },
  balances: { en: "No account is overdrawn", id: "Tidak ada akun yang melampaui saldonya" },
  arrears: { en: "Programs owe what guardians are owed", id: "Tunggakan program sama dengan imbalan terutang" },
  rewards: { en: "Each finding granted what its score is worth", id: "Imbalan setiap temuan sesuai dengan skornya" },
  charges: { en: "Fees, tax and PPN follow their rates", id: "Biaya, pajak, dan PPN sesuai dengan tarifnya" },
  orders: { en: "Each top-up, refund and correction is posted once", id: "Setiap isi saldo, pengembalian dana, dan koreksi dibukukan sekali" },
  engagements: { en: "Each assessment takes its price, and pays its agreed fees once", id: "Setiap asesmen menerima sesuai harganya dan membayar honor yang disepakati tepat sekali" },
  withdrawals: { en: "Each withdrawal is held, paid or returned, once", id: "Setiap penarikan ditahan, dibayar, atau dikembalikan tepat sekali" },
  batches: { en: "Each batch holds the withdrawals that it totals", id: "Total setiap batch sesuai dengan penarikan di dalamnya" },
} satisfies Record<string, Localized>;

export type BookCheck = keyof typeof BOOK_CHECK_LABELS;
export const BOOK_CHECKS = Object.keys(BOOK_CHECK_LABELS) as BookCheck[];
