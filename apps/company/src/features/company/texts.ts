import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("my-company", {
  title: { en: "My Company", id: "Perusahaan Saya" },
  branding: { en: "Branding", id: "Identitas visual" },
  brandingHint: {
    en: "The logo is public: it stands beside each of your programs.",
    id: "Logo bersifat publik dan tampil pada setiap program Anda.",
  },
  logo: { en: "Logo", id: "Logo" },
  onDashboard: {
    en: "Use this logo on the dashboard",
    id: "Pakai logo ini di dasbor",
  },
  onDashboardHint: {
    en: "It replaces Ronda's logo for all your members.",
    id: "Logo ini menggantikan logo Ronda bagi semua anggota Anda.",
  },
  logoFirst: { en: "Add a logo first.", id: "Tambahkan logo terlebih dahulu." },
});
