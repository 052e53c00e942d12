import type { Localized } from "@ronda/domain";

export const MAX_UNPACKED_MEGABYTES = 50;
export const MAX_FORM_FIELDS = 30;

/** A template that cannot be used, and each reason why. */
export class Unusable extends Error {
  constructor(readonly problems: Localized[]) {
    super(problems[0]?.en);
  }
}

export const FILE_PROBLEMS = {
  notWord: {
    en: "This is not a .docx file. In Word, choose Save As and Word Document (.docx).",
    id: "Ini bukan berkas .docx. Di Word, pilih Save As lalu Word Document (.docx).",
  },
  oldFormat: {
    en: "This is an old .doc file. In Word, choose Save As and Word Document (.docx).",
    id: "Ini berkas .doc lama. Di Word, pilih Save As lalu Word Document (.docx).",
  },
  strict: {
    en: "This is a Strict Open XML file. In Word, choose Save As and Word Document (.docx).",
    id: "Ini berkas Strict Open XML. Di Word, pilih Save As lalu Word Document (.docx).",
  },
  password: {
    en: "This file is protected by a password. Remove the password and save it again.",
    id: "Berkas ini dilindungi kata sandi. Hapus kata sandinya, lalu simpan kembali.",
  },
  macros: {
    en: "This file has macros or ActiveX controls. Remove them and save it as Word Document (.docx).",
    id: "Berkas ini memuat makro atau kontrol ActiveX. Hapus, lalu simpan sebagai Word Document (.docx).",
  },
  unpacksTooLarge: {
    en: `This file unpacks to more than ${MAX_UNPACKED_MEGABYTES} MB.`,
    id: `Isi berkas ini melebihi ${MAX_UNPACKED_MEGABYTES} MB setelah diekstrak.`,
  },
  damaged: {
    en: "This file is damaged. Open it in Word and save it again.",
    id: "Berkas ini rusak. Buka di Word, lalu simpan kembali.",
  },
  noTags: {
    en: "This file has no tags, so every report would be the same. Start from the default template.",
    id: "Berkas ini tidak memuat tag, sehingga semua laporan akan sama. Mulailah dari templat bawaan.",
  },
  tooManyFields: {
    en: `A template can have up to ${MAX_FORM_FIELDS} form fields.`,
    id: `Satu templat memuat paling banyak ${MAX_FORM_FIELDS} kolom formulir.`,
  },
  tangled: {
    en: "A section starts and ends in different parts of the layout. Put both of its tags in one paragraph, in one table row, or in paragraphs of their own.",
    id: "Ada bagian yang dibuka dan ditutup di tempat yang tidak sejajar. Letakkan kedua tagnya dalam satu paragraf, satu baris tabel, atau paragraf tersendiri.",
  },
} satisfies Record<string, Localized>;

/** Enough of a template's own text to find it by. */
export const excerpt = (text: string, length = 60) =>
  text.length > length ? `${text.slice(0, length)}…` : text;
