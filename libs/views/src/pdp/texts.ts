import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("pdp-readiness", {
  score: { en: "Readiness score", id: "Skor kesiapan" },
  outOf: { en: "{{score}} out of 100", id: "{{score}} dari 100" },
  download: { en: "Download PDF", id: "Unduh PDF" },
  unanswered_one: {
    en: "{{count}} question is unanswered, and earns nothing.",
    id: "{{count}} pertanyaan belum dijawab dan tidak mendapat nilai.",
  },
  unanswered_other: {
    en: "{{count}} questions are unanswered, and earn nothing.",
    id: "{{count}} pertanyaan belum dijawab dan tidak mendapat nilai.",
  },
  gaps: { en: "Gaps", id: "Yang perlu dibenahi" },
  gapCount_one: { en: "{{count}} gap.", id: "{{count}} hal." },
  gapCount_other: {
    en: "{{count}} gaps, the most pressing first.",
    id: "{{count}} hal, mulai dari yang paling mendesak.",
  },
  noGaps: {
    en: "These answers show no gap. Keep the evidence for each, and check again when the processing changes.",
    id: "Dari jawaban ini, tidak ada yang perlu dibenahi. Simpan buktinya, dan periksa lagi saat pemrosesan berubah.",
  },
  answered: { en: "Answer: {{answer}}", id: "Jawaban: {{answer}}" },
  step: { en: "Next step:", id: "Langkah berikutnya:" },
});
