import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("internal-audit", {
  title: { en: "Audit log", id: "Log audit" },
  subtitle: {
    en: "Who did what, and when. No entry can be changed or removed.",
    id: "Siapa melakukan apa, dan kapan. Catatan tidak dapat diubah atau dihapus.",
  },
});
