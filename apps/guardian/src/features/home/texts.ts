import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("guardian-home", {
  title: { en: "Dashboard", id: "Dasbor" },
  subtitle: {
    en: "Your findings, rewards and rank at a glance.",
    id: "Ringkasan temuan, imbalan, dan peringkat Anda.",
  },
  findProgram: { en: "Find a program", id: "Cari program" },
  waiting: { en: "Waiting on you", id: "Menunggu Anda" },
  open: { en: "Open findings", id: "Temuan terbuka" },
  openHint: {
    en: "Submitted and under way",
    id: "Terkirim dan sedang diproses",
  },
  balance: { en: "Wallet balance", id: "Saldo dompet" },
  balanceHint: {
    en: "Yours to withdraw",
    id: "Dapat Anda tarik",
  },
  earned: { en: "Total earned", id: "Total pendapatan" },
  earnedHint: {
    en: "Paid and owed, since you joined",
    id: "Dibayar dan terutang, sejak bergabung",
  },
  recent: { en: "Recent findings", id: "Temuan terbaru" },
  noFindings: { en: "No findings yet", id: "Belum ada temuan" },
  noFindingsHint: {
    en: "Pick a program, read its scope, and report what you find.",
    id: "Pilih program, baca cakupannya, lalu laporkan temuan Anda.",
  },
  leaderboard: { en: "Leaderboard", id: "Papan peringkat" },
  kyc: { en: "Needs identity check", id: "Perlu verifikasi identitas" },
  confidentiality: { en: "Confidentiality terms", id: "Ketentuan kerahasiaan" },
  invitations: { en: "Invitations", id: "Undangan" },
  "invitations.none": {
    en: "None to answer. Invitations to private programs arrive here.",
    id: "Tidak ada yang perlu dijawab. Undangan ke program privat akan muncul di sini.",
  },
  owed: { en: "Owed to you", id: "Terutang" },
  owedHint: {
    en: "Accepted, and waiting for funds",
    id: "Sudah diterima, menunggu dana",
  },
  questions: { en: "Needs more information", id: "Perlu informasi tambahan" },
  retests: { en: "Fixes to retest", id: "Perbaikan untuk diuji ulang" },
  offers: { en: "Shares offered to you", id: "Tawaran bagi imbalan" },
  drafts: { en: "Drafts to finish", id: "Draf yang belum selesai" },
  assignments: { en: "Assignments", id: "Penugasan" },
  "assignments.none": {
    en: "None under way. Assessments that you take on appear here with their deadlines.",
    id: "Tidak ada yang berjalan. Asesmen yang Anda terima akan muncul di sini beserta tenggatnya.",
  },
  due: { en: "Due", id: "Tenggat" },
  news: { en: "New and changed", id: "Baru dan berubah" },
  "news.none": {
    en: "No program has opened or changed its terms in the last {{days}} days.",
    id: "Tidak ada program yang dibuka atau berubah ketentuannya dalam {{days}} hari terakhir.",
  },
  new: { en: "New program", id: "Program baru" },
  changed: { en: "Terms changed", id: "Ketentuan berubah" },
});
