import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("home", {
  viewAll: { en: "View all", id: "Lihat semua" },
  byStatus: { en: "Open findings by status", id: "Temuan terbuka per status" },
  bySeverity: {
    en: "Open findings by severity",
    id: "Temuan terbuka per tingkat keparahan",
  },
  available: { en: "Budget left", id: "Sisa anggaran" },
  availableHint: {
    en: "Across bug bounty programs",
    id: "Di seluruh program bug bounty",
  },
  paid: { en: "Rewards paid", id: "Imbalan dibayar" },
  paidHint: { en: "Into guardians' wallets", id: "Ke dompet para guardian" },
  owed: { en: "Rewards owed", id: "Imbalan terutang" },
  owedHint: {
    en: "Accepted, and waiting for funds",
    id: "Sudah diterima, menunggu dana",
  },
  viewAllCount: { en: "View all ({{n}})", id: "Lihat semua ({{n}})" },
  oldest: { en: "Oldest:", id: "Terlama:" },
  clear: { en: "Nothing waiting", id: "Tidak ada yang menunggu" },
  untitled: { en: "Untitled draft", id: "Draf tanpa judul" },
  progress: {
    en: "{{done}} of {{total}} steps done",
    id: "{{done}} dari {{total}} langkah selesai",
  },
  done: { en: "Done", id: "Selesai" },
  toDo: { en: "To do", id: "Belum selesai" },
});
