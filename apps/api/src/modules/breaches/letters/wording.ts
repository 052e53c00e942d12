import type { Localized, NoticeRecipient } from "@ronda/domain";

export interface Particulars {
  company: string;
  regulator: string;
  knownAt: string;
}

interface Form {
  title: Localized;
  addressee?: (given: Particulars) => Localized;
  opening: (given: Particulars) => Localized;
  closing: Localized;
}

const LAW = {
  en: "Law No. 27 of 2022 on Personal Data Protection",
  id: "Undang-Undang Nomor 27 Tahun 2022 tentang Pelindungan Data Pribadi",
};

const BREACH_TITLE = {
  en: "Notice of a personal data breach",
  id: "Pemberitahuan Kegagalan Pelindungan Data Pribadi",
};

const OFFICIAL_CLOSING = {
  en: "This notice rests on what we know at its date. Thank you for your attention.",
  id: "Pemberitahuan ini disusun berdasarkan informasi yang kami ketahui hingga tanggal surat ini. Demikian kami sampaikan. Atas perhatian Bapak/Ibu, kami ucapkan terima kasih.",
};

const toRegulator = ({ regulator }: Particulars) => ({
  en: `To: ${regulator}`,
  id: `Yth. Pimpinan ${regulator}`,
});

/** `incident` is for a regulator, where no personal data is involved. */
export const FORMS: Record<NoticeRecipient | "incident", Form> = {
  subjects: {
    title: BREACH_TITLE,
    addressee: () => ({
      en: "To those whose personal data is affected",
      id: "Yth. Bapak/Ibu pemilik data pribadi yang terdampak",
    }),
    opening: ({ company, knownAt }) => ({
      en: `${company} is writing to tell you of a failure to protect personal data, which affects yours. We learned of it on ${knownAt}. We give this notice under Article 46 of ${LAW.en}.`,
      id: `Melalui surat ini, ${company} memberitahukan bahwa telah terjadi kegagalan pelindungan data pribadi yang berdampak pada data pribadi Bapak/Ibu. Kami mengetahui kejadian tersebut pada ${knownAt}. Pemberitahuan ini kami sampaikan sesuai dengan Pasal 46 ${LAW.id}.`,
    }),
    closing: {
      en: "We are sorry that this happened, and for the concern that it may cause you.",
      id: "Kami memohon maaf atas kejadian ini dan atas ketidaknyamanan yang ditimbulkannya. Atas perhatian Bapak/Ibu, kami ucapkan terima kasih.",
    },
  },
  authority: {
    title: BREACH_TITLE,
    addressee: () => ({
      en: "To: the personal data protection authority",
      id: "Yth. Pimpinan Lembaga Pelindungan Data Pribadi",
    }),
    opening: ({ company, knownAt }) => ({
      en: `Under Article 46 of ${LAW.en}, ${company}, as the personal data controller, gives written notice of a failure to protect personal data. We learned of it on ${knownAt}.`,
      id: `Sesuai dengan Pasal 46 ${LAW.id}, ${company} selaku Pengendali Data Pribadi dengan ini menyampaikan pemberitahuan tertulis mengenai kegagalan pelindungan data pribadi yang kami ketahui pada ${knownAt}.`,
    }),
    closing: OFFICIAL_CLOSING,
  },
  regulator: {
    title: BREACH_TITLE,
    addressee: toRegulator,
    opening: ({ company, knownAt }) => ({
      en: `${company} reports an incident that involves a failure to protect personal data. We learned of it on ${knownAt}.`,
      id: `Dengan ini ${company} melaporkan insiden yang mengakibatkan kegagalan pelindungan data pribadi. Kami mengetahui insiden tersebut pada ${knownAt}.`,
    }),
    closing: OFFICIAL_CLOSING,
  },
  incident: {
    title: {
      en: "Notice of a security incident",
      id: "Pemberitahuan Insiden Keamanan",
    },
    addressee: toRegulator,
    opening: ({ company, knownAt }) => ({
      en: `${company} reports a security incident. We learned of it on ${knownAt}.`,
      id: `Dengan ini ${company} melaporkan insiden keamanan yang kami ketahui pada ${knownAt}.`,
    }),
    closing: OFFICIAL_CLOSING,
  },
  public: {
    title: {
      en: "Public notice of a personal data breach",
      id: "Pengumuman Kegagalan Pelindungan Data Pribadi",
    },
    opening: ({ company, knownAt }) => ({
      en: `${company} informs the public of a failure to protect personal data. We learned of it on ${knownAt}. We give this notice under Article 46(3) of ${LAW.en}.`,
      id: `${company} memberitahukan kepada masyarakat bahwa telah terjadi kegagalan pelindungan data pribadi yang kami ketahui pada ${knownAt}. Pengumuman ini disampaikan sesuai dengan Pasal 46 ayat (3) ${LAW.id}.`,
    }),
    closing: {
      en: "We are sorry that this happened, and for the concern that it may cause.",
      id: "Kami memohon maaf atas kejadian ini dan atas ketidaknyamanan yang ditimbulkannya.",
    },
  },
};

// prettier-ignore
export const WORDS = {
  reference: { en: "Reference", id: "Nomor rujukan" },
  greeting: { en: "Dear Sir or Madam,", id: "Dengan hormat," },
  farewell: { en: "Yours faithfully,", id: "Hormat kami," },
  general: { en: "General personal data", id: "Data pribadi yang bersifat umum" },
  specific: { en: "Specific personal data", id: "Data pribadi yang bersifat spesifik" },
  about: { en: "About", id: "Sekitar" },
  missing: { en: "NOT YET FILLED IN", id: "BELUM DIISI" },
} satisfies Record<string, Localized>;

// prettier-ignore
export const HEADINGS = {
  data: { en: "The personal data exposed", id: "Data pribadi yang terungkap" },
  people: { en: "The number of people affected", id: "Jumlah subjek data pribadi yang terdampak" },
  when: { en: "When it happened", id: "Waktu kejadian" },
  how: { en: "How it happened", id: "Uraian kejadian" },
  handling: { en: "Handling and recovery", id: "Upaya penanganan dan pemulihan" },
  advice: { en: "What you can do", id: "Langkah yang kami sarankan" },
  contact: { en: "Contact", id: "Narahubung" },
} satisfies Record<string, Localized>;
