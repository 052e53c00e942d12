import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("profiling", {
  entries: { en: "Entries", id: "Entri" },
  entry: { en: "Entry", id: "Entri" },
  kind: { en: "Kind", id: "Jenis" },
  risk: { en: "Risk", id: "Risiko" },
  status: { en: "Status", id: "Status" },
  reported: { en: "Reported", id: "Dilaporkan" },
  actions: { en: "Actions", id: "Tindakan" },
  search: { en: "Search entries", id: "Cari entri" },
  fileName: { en: "exposure", id: "paparan" },
  from: { en: "Source: {{source}}", id: "Sumber: {{source}}" },
  maskedAs: { en: "Secret: {{mask}}", id: "Rahasia: {{mask}}" },
  rejectedFor: { en: "Reason: {{reason}}", id: "Alasan: {{reason}}" },
  isAsset: { en: "In your assets", id: "Sudah menjadi aset" },

  selection: { en: "Selected entries", id: "Entri terpilih" },
  tickAll: { en: "Select all on this page", id: "Pilih semua di halaman ini" },
  ticked: { en: "{{count}} selected", id: "{{count}} dipilih" },

  summary: {
    en: "Exposure by kind and risk",
    id: "Paparan menurut jenis dan risiko",
  },
  summaryHint_one: { en: "1 accepted entry", id: "1 entri diterima" },
  summaryHint_other: {
    en: "{{count}} accepted entries",
    id: "{{count}} entri diterima",
  },
  total: { en: "Total", id: "Total" },
  noResult: { en: "No exposure to show yet", id: "Belum ada paparan" },
  noResultHint: {
    en: "What the team finds appears here once staff have reviewed it.",
    id: "Hasil penelusuran tim muncul di sini setelah ditinjau staf.",
  },

  waiting_one: { en: "1 entry awaits review", id: "1 entri menunggu tinjauan" },
  waiting_other: {
    en: "{{count}} entries await review",
    id: "{{count}} entri menunggu tinjauan",
  },
  noneWaiting: {
    en: "No entry awaits review",
    id: "Tidak ada entri yang menunggu tinjauan",
  },
  companySees: {
    en: "The company sees only the accepted entries below.",
    id: "Perusahaan hanya melihat entri yang sudah diterima di bawah ini.",
  },
  openReview: { en: "Review entries", id: "Tinjau entri" },
  openEntries: { en: "The team's entries", id: "Lihat entri tim" },
});
