import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("profiling-pages", {
  entries: { en: "Profiling entries", id: "Entri profiling" },
  entriesHint: {
    en: "All that the team has reported. You can edit or withdraw your own until it is reviewed.",
    id: "Semua yang dilaporkan tim. Entri Anda dapat diubah atau ditarik selama belum ditinjau.",
  },
  report: { en: "Report entries", id: "Laporkan entri" },
  closed: {
    en: "This program is not taking entries. Those already reported are still reviewed.",
    id: "Program ini tidak sedang menerima entri. Yang sudah dilaporkan tetap ditinjau.",
  },
  none: { en: "No entries yet", id: "Belum ada entri" },
  noneHint: {
    en: "Report the domains, hosts, technologies, documents and leaked accounts that you find.",
    id: "Laporkan domain, host, teknologi, dokumen, dan akun bocor yang Anda temukan.",
  },

  send: { en: "Report", id: "Laporkan" },
  shortcut: {
    en: "Or press Ctrl+Enter. The kind, risk and source stay for the next.",
    id: "Atau tekan Ctrl+Enter. Jenis, risiko, dan sumber tetap terisi untuk entri berikutnya.",
  },
  sent_one: { en: "1 entry reported", id: "1 entri dilaporkan" },
  sent_other: {
    en: "{{count}} entries reported",
    id: "{{count}} entri dilaporkan",
  },
  repeats_one: {
    en: "1 value had already been reported",
    id: "1 nilai sudah pernah dilaporkan",
  },
  repeats_other: {
    en: "{{count}} values had already been reported",
    id: "{{count}} nilai sudah pernah dilaporkan",
  },
  justNow: { en: "Just now", id: "Baru saja" },
  justNowHint: {
    en: "What you report is listed here. A value that the program already has is not added again.",
    id: "Laporan Anda dicatat di sini. Nilai yang sudah ada di program tidak ditambahkan lagi.",
  },
  isNew: { en: "Reported", id: "Dilaporkan" },
  isRepeat: { en: "Repeat", id: "Sudah ada" },
});
