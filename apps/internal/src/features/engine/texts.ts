import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("engine", {
  title: { en: "Scan engine", id: "Mesin pemindai" },
  subtitle: {
    en: "Every company's scans and imports, as they run.",
    id: "Pemindaian dan impor semua perusahaan, secara langsung.",
  },
  now: { en: "Now", id: "Saat ini" },
  lastDay: { en: "In the last 24 hours", id: "Dalam 24 jam terakhir" },
  scans: { en: "Scans", id: "Pemindaian" },
  company: { en: "Company", id: "Perusahaan" },
  search: { en: "Search by company", id: "Cari menurut perusahaan" },
  none: { en: "No scans yet", id: "Belum ada pemindaian" },
  noneHint: {
    en: "They show here once a company starts one or imports a file.",
    id: "Pemindaian tampil di sini setelah perusahaan memulainya atau mengimpor berkas.",
  },
  remedy: {
    en: "To add it, install {{program}} on the PATH of every server that runs Ronda, or set {{setting}} to its path.",
    id: "Untuk menambahkannya, pasang {{program}} di PATH setiap server yang menjalankan Ronda, atau isi {{setting}} dengan lokasinya.",
  },
});
