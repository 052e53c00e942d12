import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("company-programs", {
  bounty: { en: "Bounty programs", id: "Program bounty" },
  bountySubtitle: {
    en: "Your bug bounty and vulnerability disclosure programs.",
    id: "Program bug bounty dan pengungkapan kerentanan Anda.",
  },
  assessment: { en: "Assessments", id: "Asesmen" },
  assessmentSubtitle: {
    en: "Your pentests, vulnerability assessments and profiling.",
    id: "Pentest, penilaian kerentanan, dan profiling Anda.",
  },
  empty: { en: "No programs yet", id: "Belum ada program" },
  emptyHint: {
    en: "Ask Ronda's staff to set one up for your company.",
    id: "Hubungi staf Ronda untuk menyiapkan program bagi perusahaan Anda.",
  },
});
