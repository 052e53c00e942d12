import { defineTexts } from "@ronda/ui";

export const useRewardTexts = defineTexts("report-reward", {
  title: { en: "Estimated reward", id: "Perkiraan imbalan" },
  severity: { en: "Severity", id: "Tingkat keparahan" },
  points: { en: "Points", id: "Poin" },
  needsScope: {
    en: "Choose a scope and score the severity to see the reward.",
    id: "Pilih cakupan dan nilai tingkat keparahannya untuk melihat imbalan.",
  },
  needsScore: {
    en: "Score the severity to see the reward.",
    id: "Nilai tingkat keparahannya untuk melihat imbalan.",
  },
  programPaysNothing: {
    en: "This program pays no bounty per finding. An accepted finding earns points.",
    id: "Program ini tidak memberi imbalan uang per temuan. Temuan yang diterima mendapat poin.",
  },
  scopePaysNothing: {
    en: "This scope pays no bounty. An accepted finding still earns points.",
    id: "Cakupan ini tidak memberi imbalan uang. Temuan yang diterima tetap mendapat poin.",
  },
  underMinimum: {
    en: "This scope pays from a score of {{minimum}}. Below that, an accepted finding earns points only.",
    id: "Cakupan ini memberi imbalan mulai skor {{minimum}}. Di bawahnya, temuan yang diterima hanya mendapat poin.",
  },
  capped: {
    en: "This scope pays up to {{severity}}, so the reward is that of a score of {{maximum}}. Points follow the full score.",
    id: "Imbalan cakupan ini dibatasi hingga tingkat {{severity}}, jadi dihitung dari skor {{maximum}}. Poin mengikuti skor penuh.",
  },
  estimate: {
    en: "Granted when the finding is accepted. Triage sets the final score.",
    id: "Diberikan saat temuan diterima. Skor akhir ditetapkan saat triase.",
  },
});
