import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("company-vulnerabilities", {
  title: { en: "Vulnerabilities", id: "Kerentanan" },
  subtitle: {
    en: "What scanners report across your projects. Each stays open until its tool no longer finds it.",
    id: "Laporan pemindai di seluruh proyek Anda. Kerentanan tetap terbuka sampai alatnya tidak menemukannya lagi.",
  },
});
