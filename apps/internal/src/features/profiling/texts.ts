import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("profiling-review", {
  title: { en: "Profiling", id: "Profiling" },
  subtitle: {
    en: "A company sees an entry only after an admin has accepted it.",
    id: "Perusahaan baru melihat sebuah entri setelah admin menerimanya.",
  },
  programs: { en: "Profiling programs", id: "Program profiling" },
  program: { en: "Program", id: "Program" },
  status: { en: "Status", id: "Status" },
  search: {
    en: "Search by program or company",
    id: "Cari program atau perusahaan",
  },
  noPrograms: {
    en: "No profiling program yet",
    id: "Belum ada program profiling",
  },
  noProgramsHint: {
    en: "One appears here when its company accepts the quote.",
    id: "Program muncul di sini setelah perusahaan menerima penawarannya.",
  },
  openProgram: { en: "Go to the program", id: "Buka program" },
  countsOnly: {
    en: "The entries themselves are shown only to admins, the team and the company.",
    id: "Isi entri hanya ditampilkan kepada admin, tim, dan perusahaan.",
  },

  waiting: { en: "Nothing to review", id: "Tidak ada yang perlu ditinjau" },
  waitingHint: {
    en: "You are notified when the team reports more.",
    id: "Anda akan diberi tahu saat tim melaporkan entri baru.",
  },
  accepted: { en: "No accepted entries", id: "Belum ada entri yang diterima" },
  acceptedHint: {
    en: "Accept a waiting entry to share it with the company.",
    id: "Terima entri yang menunggu untuk membagikannya kepada perusahaan.",
  },
  rejected: { en: "No rejected entries", id: "Tidak ada entri yang ditolak" },
  rejectedHint: {
    en: "Those that you reject stay here, with their reasons.",
    id: "Entri yang ditolak disimpan di sini beserta alasannya.",
  },
});
