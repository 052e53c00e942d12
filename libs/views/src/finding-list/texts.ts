import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("finding-list", {
  findings: { en: "Findings", id: "Temuan" },
  search: { en: "Search findings", id: "Cari temuan" },
  title: { en: "Title", id: "Judul" },
  untitled: { en: "Untitled draft", id: "Draf tanpa judul" },
  status: { en: "Status", id: "Status" },
  severity: { en: "Severity", id: "Tingkat keparahan" },
  program: { en: "Program", id: "Program" },
  submitted: { en: "Submitted", id: "Dikirim" },
  date: { en: "Date submitted", id: "Tanggal kirim" },
  updated: { en: "Updated", id: "Diperbarui" },
  waiting: { en: "Waiting on me", id: "Menunggu saya" },
  needsInfo: { en: "Needs information", id: "Perlu informasi" },
  reward: { en: "Reward", id: "Imbalan" },
  expected: { en: "if accepted", id: "jika diterima" },
  owed: { en: "{{amount}} owed", id: "{{amount}} terutang" },
});
