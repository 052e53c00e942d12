import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("layout", {
  skip: { en: "Skip to content", id: "Langsung ke konten" },
  menu: { en: "Main menu", id: "Menu utama" },
  openMenu: { en: "Open menu", id: "Buka menu" },
  collapseMenu: { en: "Collapse menu", id: "Ciutkan menu" },
  expandMenu: { en: "Expand menu", id: "Bentangkan menu" },
  accountMenu: { en: "Account menu", id: "Menu akun" },
  greeting: { en: "Hi, {{name}}", id: "Hai, {{name}}" },
  docs: { en: "Docs", id: "Dokumentasi" },
  terms: { en: "Terms and Conditions", id: "Syarat dan Ketentuan" },
  logOut: { en: "Log Out", id: "Keluar" },
});
