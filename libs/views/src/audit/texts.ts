import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("audit", {
  title: { en: "Audit log", id: "Log audit" },
  search: { en: "Search by name", id: "Cari berdasarkan nama" },
  event: { en: "Event", id: "Peristiwa" },
  actor: { en: "By", id: "Oleh" },
  system: { en: "The system", id: "Sistem" },
  company: { en: "Company", id: "Perusahaan" },
  category: { en: "Category", id: "Kategori" },
  date: { en: "Date", id: "Tanggal" },
  time: { en: "Time", id: "Waktu" },
  impersonated: { en: "Impersonated", id: "Staf masuk sebagai pengguna" },
  impersonatedBy: {
    en: "Impersonated by {{name}}",
    id: "Dilakukan oleh staf {{name}}",
  },
  empty: { en: "Nothing recorded yet", id: "Belum ada catatan" },
  emptyHint: {
    en: "Sign-ins, exports, and changes to permissions, statuses and money are recorded here.",
    id: "Aktivitas masuk, ekspor, serta perubahan hak akses, status, dan keuangan dicatat di sini.",
  },
});
