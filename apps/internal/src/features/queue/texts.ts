import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("queue", {
  title: { en: "Reports", id: "Laporan" },
  views: { en: "Which reports", id: "Pilihan laporan" },
  waiting: { en: "To triage", id: "Perlu triase" },
  all: { en: "All reports", id: "Semua laporan" },
  queue: { en: "Queue", id: "Antrean" },
  search: { en: "Search reports", id: "Cari laporan" },
  selected: { en: "Selected report", id: "Laporan terpilih" },
  back: { en: "Back to the queue", id: "Kembali ke antrean" },
  position: {
    en: "{{position}} of {{total}}",
    id: "{{position}} dari {{total}}",
  },
  left: { en: "Not in this list", id: "Tidak ada di daftar ini" },
  previous: { en: "Previous", id: "Sebelumnya" },
  next: { en: "Next", id: "Berikutnya" },
  "empty.waiting": { en: "The queue is clear", id: "Antrean sudah kosong" },
  "empty.all": { en: "No reports yet", id: "Belum ada laporan" },
  emptyHint: {
    en: "New submissions appear here as they arrive.",
    id: "Temuan baru akan muncul di sini begitu dikirim.",
  },
});
