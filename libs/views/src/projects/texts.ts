import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("projects", {
  open: { en: "Open vulnerabilities", id: "Kerentanan terbuka" },
  overdue: { en: "{{number}} overdue", id: "{{number}} lewat tenggat" },
  noneOverdue: { en: "None overdue", id: "Tidak ada yang lewat tenggat" },
  trend: { en: "Trend", id: "Tren" },
  period: { en: "Period", id: "Periode" },
  days: { en: "{{days}} days", id: "{{days}} hari" },
  openByDay: {
    en: "Open vulnerabilities by day",
    id: "Kerentanan terbuka per hari",
  },

  delete: { en: "Delete", id: "Hapus" },
  deleteScans: { en: "Delete project", id: "Hapus proyek" },
  deleteTitle: { en: "Delete {{name}}?", id: "Hapus {{name}}?" },
  deleteHint: {
    en: "The project's scans, schedules and vulnerabilities are deleted with it, for good. Its assets stay in the inventory.",
    id: "Pemindaian, jadwal, dan kerentanan proyek ini ikut terhapus dan tidak dapat dipulihkan. Asetnya tetap ada di inventaris.",
  },
  deleted: { en: "Project deleted", id: "Proyek dihapus" },

  noScans: { en: "No scans yet", id: "Belum ada pemindaian" },
  noScansHint: {
    en: "Scans that are run or imported for this assessment show here.",
    id: "Pemindaian yang dijalankan atau diimpor untuk asesmen ini akan tampil di sini.",
  },
  setUpHint: {
    en: "This assessment gets a project with the assets in its scope. You can then run scans and import results.",
    id: "Asesmen ini akan mendapat proyek berisi aset dalam cakupannya. Setelah itu Anda dapat menjalankan pemindaian dan mengimpor hasil.",
  },
  setUp: { en: "Set up scans", id: "Siapkan pemindaian" },
  openProject: { en: "Open project", id: "Buka proyek" },
  allScans: { en: "All scans", id: "Semua pemindaian" },
});
