import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("internal-programs", {
  title: { en: "Programs", id: "Program" },
  subtitle: {
    en: "Every company's programs, with their reports and budgets.",
    id: "Program semua perusahaan, beserta laporan dan anggarannya.",
  },
  empty: { en: "No programs yet", id: "Belum ada program" },
  emptyHint: {
    en: "A company's program is listed here from its first draft.",
    id: "Program perusahaan tercantum di sini sejak masih berupa draf.",
  },
});
