import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("internal-home", {
  title: { en: "Dashboard", id: "Dasbor" },
  adminSubtitle: {
    en: "What waits for triage, across every program.",
    id: "Temuan yang menunggu triase di seluruh program.",
  },
  financeSubtitle: {
    en: "What waits on finance, and the budgets of every program.",
    id: "Antrean keuangan dan anggaran seluruh program.",
  },
  waiting: { en: "Waiting for triage", id: "Menunggu triase" },
  waitingHint: { en: "For staff to review", id: "Untuk ditinjau staf" },
  waitingOrder: {
    en: "The oldest come first.",
    id: "Diurutkan dari yang paling lama.",
  },
  nothingWaiting: { en: "The queue is clear", id: "Antrean kosong" },
  attention: { en: "Needs attention", id: "Perlu perhatian" },
  overdue: { en: "Past their response target", id: "Lewat tenggat tanggapan" },
  appeals: { en: "Appeals to answer", id: "Banding yang belum dijawab" },
  requests: { en: "Requests to answer", id: "Permintaan yang belum dijawab" },
  open: { en: "Open findings", id: "Temuan terbuka" },
  openHint: {
    en: "Neither resolved nor rejected",
    id: "Belum selesai dan tidak ditolak",
  },
  paying: {
    en: "Open bug bounty programs",
    id: "Program bug bounty yang dibuka",
  },
  nonePaying: {
    en: "No bug bounty program is open",
    id: "Tidak ada program bug bounty yang dibuka",
  },
  programs: { en: "Programs by status", id: "Program per status" },
  kyc: { en: "Identity checks", id: "Verifikasi identitas" },
  kycWaiting: { en: "{{count}} waiting", id: "{{count}} menunggu" },
  noKyc: {
    en: "No document is waiting for review.",
    id: "Tidak ada dokumen yang menunggu diperiksa.",
  },
  openMail: { en: "Open the mail queue", id: "Buka antrean email" },
});
