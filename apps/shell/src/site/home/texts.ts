import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("site-home", {
  title: { en: "Security testing", id: "Pengujian keamanan" },
  overline: {
    en: "Bug bounty · Pentests · Incident response",
    id: "Bug bounty · Pentest · Tanggap insiden",
  },
  headline: {
    en: "Find your weak spots before an attacker does",
    id: "Temukan celah Anda sebelum penyerang menemukannya",
  },
  pitch: {
    en: "Ronda puts security researchers on watch over your systems, and follows each finding from report to fix to reward.",
    id: "Ronda mengajak para peneliti keamanan menjaga sistem Anda, dan mengawal tiap temuan dari laporan, perbaikan, hingga imbalan.",
  },
  researchers: { en: "I am a researcher", id: "Saya peneliti" },
  products: {
    en: "One place for every vulnerability",
    id: "Satu tempat untuk semua kerentanan",
  },
  services: {
    en: "Testing by hand, when you need it",
    id: "Pengujian manual saat Anda membutuhkannya",
  },
  useCases: { en: "What brings you here?", id: "Apa yang Anda perlukan?" },
  tools: { en: "Try something now", id: "Coba sekarang" },
});
