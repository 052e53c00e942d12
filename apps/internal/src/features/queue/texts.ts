import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("internal-queue", {
  subtitle: {
    en: "What is reported to every company's programs.",
    id: "Laporan yang masuk ke program semua perusahaan.",
  },
});
