import { ALERT_LIMITS, visibleText, type Localized } from "@ronda/domain";

/** Why one record was rejected. The rest of its batch goes on. */
export class BadRecord extends Error {
  constructor(readonly text: Localized) {
    super(text.en);
  }
}

const { recordKilobytes, recordDepth } = ALERT_LIMITS;

export const PROBLEMS = {
  notObject: {
    en: "This is not a JSON object.",
    id: "Ini bukan objek JSON.",
  },
  notJson: {
    en: "This is not valid JSON. Check its quotes, commas and backslashes.",
    id: "JSON ini tidak valid. Periksa tanda kutip, koma, dan garis miring terbaliknya.",
  },
  control: {
    en: "This holds a NUL or another control character, which JSON must escape. If the text is UTF-16, save it as UTF-8.",
    id: "Ada NUL atau karakter kontrol lain, yang dalam JSON harus di-escape. Jika teksnya UTF-16, simpan sebagai UTF-8.",
  },
  cutShort: {
    en: "This is cut short: a quote or a bracket is never closed.",
    id: "Data ini terpotong: ada tanda kutip atau kurung yang tidak ditutup.",
  },
  tooLong: {
    en: `This record is larger than ${recordKilobytes} kB. Send each alert as a record of its own.`,
    id: `Data ini melebihi ${recordKilobytes} kB. Kirim tiap peringatan sebagai data tersendiri.`,
  },
  tooDeep: {
    en: `This record is nested more than ${recordDepth} levels deep.`,
    id: `Data ini bersarang lebih dari ${recordDepth} tingkat.`,
  },
  wrapped: {
    en: "The alerts are wrapped in another object. Send only their list, such as hits.hits of a search.",
    id: "Peringatan terbungkus dalam objek lain. Kirim daftarnya saja, misalnya hits.hits dari hasil pencarian.",
  },
  unknown: {
    en: "This is not a Wazuh or Suricata alert, and lacks the title that a generic one needs.",
    id: "Ini bukan peringatan Wazuh atau Suricata, dan tidak memiliki title yang wajib ada pada format umum.",
  },
} satisfies Record<string, Localized>;

export const badField = (field: string, { en, id }: Localized) =>
  new BadRecord({ en: `${field}: ${en}`, id: `${field}: ${id}` });

/** The start of a value, to quote in a message. */
export const quoted = (value: unknown) =>
  visibleText(JSON.stringify(value).slice(0, 60));
