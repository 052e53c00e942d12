import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("internal-companies", {
  title: { en: "Companies", id: "Perusahaan" },
  subtitle: {
    en: "The organisations that run programs here.",
    id: "Organisasi yang menjalankan program di sini.",
  },
  search: { en: "Search companies", id: "Cari perusahaan" },
  name: { en: "Name", id: "Nama" },
  badge: { en: "Rating", id: "Penilaian" },
  industry: { en: "Industry", id: "Industri" },
  members: { en: "Members", id: "Anggota" },
  programs: { en: "Programs", id: "Program" },
  joined: { en: "Joined", id: "Bergabung" },
  role: { en: "Role", id: "Peran" },
  actions: { en: "Actions", id: "Tindakan" },
  impersonate: { en: "Impersonate", id: "Masuk sebagai" },
  empty: { en: "No companies yet", id: "Belum ada perusahaan" },
  emptyHint: {
    en: "A company is listed here once its owner has registered and verified their e-mail.",
    id: "Perusahaan tercantum di sini setelah pemiliknya mendaftar dan memverifikasi email.",
  },
});
