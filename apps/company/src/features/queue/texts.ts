import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("company-queue", {
  bounties: {
    en: "What is reported to your bug bounty and disclosure programs.",
    id: "Laporan yang masuk ke program bug bounty dan pengungkapan Anda.",
  },
  assessments: {
    en: "What guardians find during your assessments.",
    id: "Temuan para guardian selama asesmen Anda.",
  },
});
