import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("company-home", {
  title: { en: "Overview", id: "Ikhtisar" },
  subtitle: {
    en: "What needs your attention, and where your programs stand.",
    id: "Hal yang perlu Anda tindak lanjuti dan kondisi program Anda.",
  },
  decisions: { en: "Decisions waiting", id: "Menunggu keputusan" },
  decisionsHint: {
    en: "Triaged, to accept or decline",
    id: "Lolos triase, untuk diterima atau ditolak",
  },
  decisionsOrder: {
    en: "The most severe come first.",
    id: "Diurutkan dari yang paling parah.",
  },
  noDecisions: {
    en: "No decisions are waiting",
    id: "Tidak ada yang menunggu keputusan",
  },
  open: { en: "Open findings", id: "Temuan terbuka" },
  openHint: {
    en: "Neither resolved nor rejected",
    id: "Belum selesai dan tidak ditolak",
  },
  owedNotice: {
    en: "Guardians are owed {{amount}} in rewards that a program's budget did not cover.",
    id: "Imbalan sebesar {{amount}} masih terutang kepada guardian karena anggaran program tidak mencukupi.",
  },
  paying: {
    en: "Open bug bounty programs",
    id: "Program bug bounty yang dibuka",
  },
  nonePaying: {
    en: "No bug bounty program is open",
    id: "Tidak ada program bug bounty yang dibuka",
  },
  programs: { en: "Programs", id: "Program" },
  bounty: { en: "Bounty programs", id: "Program bounty" },
  assessment: { en: "Assessments", id: "Asesmen" },
});
