import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("home", {
  viewAll: { en: "View all", id: "Lihat semua" },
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
