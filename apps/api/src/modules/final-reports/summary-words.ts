import type { Language } from "@ronda/domain";

interface SummaryWords {
  opening(test: {
    company: string;
    name: string;
    isAssessment: boolean;
    targets: number;
  }): string;
  nothingFound: string;
  found(count: number, tally: string): string;
  progress(counts: { fixed: number; accepted: number; open: number }): string;
  fixFirst: string;
  limits: string;
}

const counted = (count: number, noun: string) =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

export const SUMMARY_WORDS: Record<Language, SummaryWords> = {
  en: {
    opening: ({ company, name, isAssessment, targets }) =>
      `${company} commissioned the ${isAssessment ? "vulnerability assessment" : "penetration test"} “${name}”, which covered ${counted(targets, "target")}.`,
    nothingFound: "The testers have no validated finding to report.",
    found: (count, tally) =>
      `The testers reported ${counted(count, "finding")}: ${tally}.`,
    progress: ({ fixed, accepted, open }) =>
      `At the time of writing, the count is ${fixed} fixed, ${accepted} accepted as a risk and ${open} still open.`,
    fixFirst: "We recommend starting with these open findings:",
    limits:
      "The results describe the targets as they were during the test. A later change may bring weaknesses that this report does not cover.",
  },
  id: {
    opening: ({ company, name, isAssessment, targets }) =>
      `Atas permintaan ${company}, dilakukan ${isAssessment ? "penilaian kerentanan" : "uji penetrasi"} “${name}” terhadap ${targets} target.`,
    nothingFound: "Tidak ada temuan tervalidasi yang perlu dilaporkan.",
    found: (count, tally) =>
      `Tim penguji melaporkan ${count} temuan: ${tally}.`,
    progress: ({ fixed, accepted, open }) =>
      `Saat ringkasan ini ditulis, ${fixed} sudah diperbaiki, ${accepted} diterima sebagai risiko, dan ${open} masih terbuka.`,
    fixFirst: "Kami menyarankan agar temuan berikut ditangani lebih dahulu:",
    limits:
      "Hasil ini menggambarkan keadaan target selama pengujian. Perubahan sesudahnya dapat menimbulkan kelemahan yang tidak tercakup dalam laporan ini.",
  },
};
