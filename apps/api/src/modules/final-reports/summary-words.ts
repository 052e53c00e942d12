import type { Language } from "@ronda/domain";

type Fate = keyof typeof FATES;

interface SummaryWords {
  opening(test: {
    company: string;
    name: string;
    isAssessment: boolean;
    targets: number;
  }): string;
  nothingFound: string;
  found(count: number, bySeverity: string[]): string;
  standing(count: number, fate: Fate): string;
  progress(standings: string[]): string;
  fixFirst: string;
  limits: string;
}

const counted = (count: number, noun: string) =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

const listed = (locale: string, items: string[]) =>
  new Intl.ListFormat(locale).format(items);

const FATES = {
  fixed: { en: "fixed", id: "sudah diperbaiki" },
  accepted: { en: "accepted as a risk", id: "diterima sebagai risiko" },
  open: { en: "still open", id: "masih terbuka" },
};

export const SUMMARY_WORDS: Record<Language, SummaryWords> = {
  en: {
    opening: ({ company, name, isAssessment, targets }) =>
      `${company} commissioned the ${isAssessment ? "vulnerability assessment" : "penetration test"} “${name}”, which covered ${counted(targets, "target")}.`,
    nothingFound: "The testers have no validated finding to report.",
    found: (count, bySeverity) =>
      `The testers reported ${counted(count, "finding")}: ${listed("en-GB", bySeverity)}.`,
    standing: (count, fate) =>
      `${count} ${count === 1 ? "is" : "are"} ${FATES[fate].en}`,
    progress: (standings) =>
      `At the time of writing, ${listed("en-GB", standings)}.`,
    fixFirst: "We recommend starting with these open findings:",
    limits:
      "The results describe the targets as they were during the test. A later change may bring weaknesses that this report does not cover.",
  },
  id: {
    opening: ({ company, name, isAssessment, targets }) =>
      `Atas permintaan ${company}, dilakukan ${isAssessment ? "penilaian kerentanan" : "uji penetrasi"} “${name}” terhadap ${targets} target.`,
    nothingFound: "Tidak ada temuan tervalidasi yang perlu dilaporkan.",
    found: (count, bySeverity) =>
      `Tim penguji melaporkan ${count} temuan: ${listed("id", bySeverity)}.`,
    standing: (count, fate) => `${count} ${FATES[fate].id}`,
    progress: (standings) =>
      `Saat ringkasan ini ditulis, ${listed("id", standings)}.`,
    fixFirst: "Kami menyarankan agar temuan berikut ditangani lebih dahulu:",
    limits:
      "Hasil ini menggambarkan keadaan target selama pengujian. Perubahan sesudahnya dapat menimbulkan kelemahan yang tidak tercakup dalam laporan ini.",
  },
};
