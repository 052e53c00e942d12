import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("yearly-statement-page", {
  title: { en: "Yearly statement", id: "Laporan tahunan" },
  subtitle: {
    en: "What came in and went out in a calendar year, by Jakarta time.",
    id: "Dana masuk dan keluar dalam satu tahun kalender, menurut WIB.",
  },
  year: { en: "Year", id: "Tahun" },
  opening: { en: "Opening balance", id: "Saldo awal" },
  openingHint: { en: "On 1 January", id: "Per 1 Januari" },
  closing: { en: "Closing balance", id: "Saldo akhir" },
  closingHint: {
    en: "With what is being withdrawn, less any debt",
    id: "Termasuk yang sedang ditarik, dikurangi utang",
  },
  owed: { en: "Owed to you", id: "Terutang" },
  owedHint: {
    en: "At the close, apart from the balance",
    id: "Pada akhir periode, di luar saldo",
  },
  byMonth: { en: "By month", id: "Per bulan" },
  byMonthHint: {
    en: "Rewards, bonuses and fees are before tax. Months with no movement are left out.",
    id: "Imbalan, bonus, dan honor sebelum pajak. Bulan tanpa mutasi tidak ditampilkan.",
  },
  month: { en: "Month", id: "Bulan" },
  total: { en: "Total for {{year}}", id: "Total {{year}}" },
  rewards: { en: "Rewards", id: "Imbalan" },
  bonuses: { en: "Bonuses", id: "Bonus" },
  engagement_fees: { en: "Assessment fees", id: "Honor penugasan" },
  withheld: { en: "Tax withheld", id: "Pajak dipotong" },
  adjustments: { en: "Corrections by finance", id: "Koreksi tim keuangan" },
  paid_out: { en: "Paid to your bank", id: "Dibayar ke rekening" },
  empty: {
    en: "No movement in {{year}}",
    id: "Tidak ada mutasi pada {{year}}",
  },
  emptyHint: {
    en: "Rewards show here once they are paid, and withdrawals once they are transferred.",
    id: "Imbalan tampil di sini setelah dibayar, dan penarikan setelah ditransfer.",
  },
});
