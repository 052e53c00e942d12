import { HIGH, LOW, NONE, type MetricText } from "./metric-text";

const CONFIDENTIALITY: MetricText = {
  name: { en: "Confidentiality", id: "Kerahasiaan" },
  question: {
    en: "What can the attacker read?",
    id: "Apa yang dapat dibaca penyerang?",
  },
  values: {
    N: {
      name: NONE,
      hint: { en: "Nothing is disclosed.", id: "Tidak ada data yang bocor." },
    },
    L: {
      name: LOW,
      hint: {
        en: "Some data, of limited value.",
        id: "Sebagian data yang nilainya terbatas.",
      },
    },
    H: {
      name: HIGH,
      hint: {
        en: "All data, or the most sensitive.",
        id: "Semua data, atau yang paling sensitif.",
      },
    },
  },
};

const INTEGRITY: MetricText = {
  name: { en: "Integrity", id: "Integritas" },
  question: {
    en: "What can the attacker change?",
    id: "Apa yang dapat diubah penyerang?",
  },
  values: {
    N: {
      name: NONE,
      hint: {
        en: "Nothing can be changed.",
        id: "Tidak ada data yang dapat diubah.",
      },
    },
    L: {
      name: LOW,
      hint: {
        en: "Some data, with limited effect.",
        id: "Sebagian data, dengan akibat terbatas.",
      },
    },
    H: {
      name: HIGH,
      hint: {
        en: "Any data, or the most important.",
        id: "Semua data, atau yang paling penting.",
      },
    },
  },
};

const AVAILABILITY: MetricText = {
  name: { en: "Availability", id: "Ketersediaan" },
  question: {
    en: "Can the attacker disrupt the service?",
    id: "Dapatkah penyerang mengganggu layanan?",
  },
  values: {
    N: {
      name: NONE,
      hint: { en: "The service keeps running.", id: "Layanan tetap berjalan." },
    },
    L: {
      name: LOW,
      hint: {
        en: "It slows down or drops out at times.",
        id: "Layanan melambat atau sesekali terputus.",
      },
    },
    H: {
      name: HIGH,
      hint: {
        en: "It can be taken down entirely.",
        id: "Layanan dapat dilumpuhkan sepenuhnya.",
      },
    },
  },
};

/** CVSS 4.0 asks each twice: of the vulnerable system and of subsequent ones. */
// prettier-ignore
export const IMPACT_METRICS: Record<string, MetricText> = {
  C: CONFIDENTIALITY, I: INTEGRITY, A: AVAILABILITY,
  VC: CONFIDENTIALITY, VI: INTEGRITY, VA: AVAILABILITY,
  SC: CONFIDENTIALITY, SI: INTEGRITY, SA: AVAILABILITY,
};
