import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("company-findings", {
  title: { en: "Findings", id: "Temuan" },
  subtitle: {
    en: "What guardians have found across all your programs.",
    id: "Temuan para guardian di seluruh program Anda.",
  },
  empty: { en: "No findings yet", id: "Belum ada temuan" },
  seePrograms: { en: "See your programs", id: "Lihat program Anda" },
  emptyHint: {
    en: "Findings come from your open programs, once they are ready for you. We will notify you.",
    id: "Temuan dari program Anda yang dibuka muncul di sini setelah siap Anda tinjau. Kami akan memberi tahu Anda.",
  },
});
