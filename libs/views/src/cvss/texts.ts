import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("cvss", {
  vector: { en: "CVSS vector", id: "Vektor CVSS" },
  version: { en: "CVSS version", id: "Versi CVSS" },
  hint: {
    en: "Paste a vector, or answer the questions below.",
    id: "Tempel vektor, atau jawab pertanyaan di bawah.",
  },
  extrasKept: {
    en: "The extra metrics are kept. Only the base metrics set the score.",
    id: "Metrik tambahan tetap disimpan. Skor hanya ditentukan oleh metrik dasar.",
  },
  clear: { en: "Clear the vector", id: "Kosongkan vektor" },
  score: { en: "CVSS score", id: "Skor CVSS" },
  unscored: { en: "Not scored", id: "Belum dinilai" },
  progress: {
    en: "{{chosen}} of {{total}} answered",
    id: "{{chosen}} dari {{total}} terjawab",
  },
  exploitability: { en: "Exploitability", id: "Kemudahan eksploitasi" },
  impact: { en: "Impact", id: "Dampak" },
  vulnerable: {
    en: "Impact on the vulnerable system",
    id: "Dampak pada sistem yang rentan",
  },
  subsequent: { en: "Impact on other systems", id: "Dampak pada sistem lain" },
});
