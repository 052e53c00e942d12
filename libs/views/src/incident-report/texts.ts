import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("incident-report", {
  title: { en: "Incident report", id: "Laporan insiden" },
  back: { en: "Back to the incident", id: "Kembali ke insiden" },
  pdf: { en: "Download PDF", id: "Unduh PDF" },
  search: { en: "Search: {{title}}", id: "Cari: {{title}}" },
});
