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
  wizard: { en: "Disclosure wizard", id: "Panduan program pengungkapan" },
  startHint: {
    en: "Choose New program to start a bounty from a template. Or let the disclosure wizard open a free program at once.",
    id: "Pilih Program baru untuk memulai bounty dari templat. Atau ikuti panduan untuk langsung membuka program pengungkapan tanpa biaya.",
  },
  askManagerHint: {
    en: "A colleague who manages programs can start one.",
    id: "Rekan Anda yang mengelola program dapat memulainya.",
  },
  noAssessments: { en: "No assessments yet", id: "Belum ada asesmen" },
  startAssessmentHint: {
    en: "Choose New assessment to list your targets and dates. Ronda's staff then quote or approve it.",
    id: "Pilih Asesmen baru untuk mencantumkan target dan jadwal. Staf Ronda lalu mengirim penawaran atau menyetujuinya.",
  },
});
