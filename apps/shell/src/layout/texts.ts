import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("layout", {
  skip: { en: "Skip to content", id: "Langsung ke konten" },
  menu: { en: "Main menu", id: "Menu utama" },
  openMenu: { en: "Open menu", id: "Buka menu" },
  collapseMenu: { en: "Collapse menu", id: "Ciutkan menu" },
  expandMenu: { en: "Expand menu", id: "Bentangkan menu" },
  search: { en: "Search", id: "Cari" },
  searchFailed: {
    en: "Search could not be opened. Check your connection and try again.",
    id: "Pencarian tidak dapat dibuka. Periksa koneksi Anda, lalu coba lagi.",
  },
  accountMenu: { en: "Account menu", id: "Menu akun" },
  greeting: { en: "Hi, {{name}}", id: "Hai, {{name}}" },
  docs: { en: "Docs", id: "Dokumentasi" },
  terms: { en: "Terms and Conditions", id: "Syarat dan Ketentuan" },
  support: { en: "Contact support", id: "Hubungi dukungan" },
  projectRequest: { en: "Project Request?", id: "Ajukan Proyek?" },
  hostedBy: { en: "Powered by Ronda", id: "Didukung Ronda" },
  tagline: {
    en: "The open marketplace for security testing",
    id: "Pasar terbuka untuk pengujian keamanan",
  },
  horizontalMenu: { en: "Horizontal menu", id: "Menu horizontal" },
  sidebarSize: { en: "Sidebar size", id: "Lebar menu" },
  small: { en: "Small", id: "Kecil" },
  medium: { en: "Medium", id: "Sedang" },
  large: { en: "Large", id: "Besar" },
  back: { en: "Back", id: "Kembali" },
  dashboard: { en: "Dashboard", id: "Dasbor" },
  signIn: { en: "Sign in", id: "Masuk" },
  logOut: { en: "Log Out", id: "Keluar" },
  unsentTitle: {
    en: "Log out and erase unsent text?",
    id: "Keluar dan hapus teks yang belum terkirim?",
  },
  unsentWarning: {
    en: "Part of a draft is only in this browser. Logging out erases it, so that the next person here cannot read it.",
    id: "Sebagian draf hanya ada di peramban ini. Teks itu dihapus saat Anda keluar, agar tidak terbaca oleh pengguna berikutnya.",
  },
  eraseAndLogOut: { en: "Erase and log out", id: "Hapus dan keluar" },
});
