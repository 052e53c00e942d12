import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("wallet", {
  title: { en: "Wallet", id: "Dompet" },
  subtitle: {
    en: "Every rupiah you have earned, and the finding that earned it.",
    id: "Setiap rupiah yang Anda peroleh, beserta temuan asalnya.",
  },
  balance: { en: "Balance", id: "Saldo" },
  balanceHint: {
    en: "Rewards paid to you",
    id: "Imbalan yang sudah dibayarkan",
  },
  owed: { en: "Owed to you", id: "Belum dibayar" },
  owedHint: {
    en: "Waiting for a program's funds",
    id: "Menunggu dana program",
  },
  earned: { en: "Total earned", id: "Total pendapatan" },
  earnedHint: {
    en: "Paid and owed, after corrections",
    id: "Dibayar dan terutang, setelah koreksi",
  },
  debtNotice: {
    en: "After a correction, {{amount}} will be taken from your next rewards.",
    id: "Karena ada koreksi, {{amount}} akan dipotong dari imbalan Anda berikutnya.",
  },
  history: { en: "History", id: "Riwayat" },
  finding: { en: "Finding", id: "Temuan" },
  kind: { en: "Type", id: "Jenis" },
  reward: { en: "Reward", id: "Imbalan" },
  correction: { en: "Correction", id: "Koreksi" },
  date: { en: "Date", id: "Tanggal" },
  points: { en: "Points", id: "Poin" },
  amount: { en: "Amount", id: "Jumlah" },
  owedChange: { en: "owed to you", id: "belum dibayar" },
  debtChange: { en: "to repay", id: "harus dikembalikan" },
  empty: { en: "No rewards yet", id: "Belum ada imbalan" },
  emptyHint: {
    en: "A reward lands here when a bug bounty program accepts your finding.",
    id: "Imbalan masuk ke sini saat program bug bounty menerima temuan Anda.",
  },
  findProgram: { en: "Find a program", id: "Cari program" },
});
