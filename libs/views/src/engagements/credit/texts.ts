import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("engagement-credit", {
  credit: { en: "Credit", id: "Kredit" },
  balance_one: { en: "{{count}} day of credit", id: "Kredit {{count}} hari" },
  balance_other: {
    en: "{{count}} days of credit",
    id: "Kredit {{count}} hari",
  },
  hint: {
    en: "A Vulnerability Assessment or a Pentest Program uses one for each day of work. Ronda's staff grant them.",
    id: "Penilaian Kerentanan dan Program Pentest memakai satu hari kredit untuk tiap hari kerja. Kredit diberikan oleh staf Ronda.",
  },
  drawn_one: {
    en: "That is what the company has left. This assessment has used {{count}} day.",
    id: "Itulah sisa kredit perusahaan. Asesmen ini telah memakai {{count}} hari.",
  },
  drawn_other: {
    en: "That is what the company has left. This assessment has used {{count}} days.",
    id: "Itulah sisa kredit perusahaan. Asesmen ini telah memakai {{count}} hari.",
  },

  history: { en: "Credit history", id: "Riwayat kredit" },
  subject: { en: "For", id: "Keterangan" },
  kind: { en: "Type", id: "Jenis" },
  date: { en: "Date", id: "Tanggal" },
  days: { en: "Days", id: "Hari" },
  empty: { en: "No credit yet", id: "Belum ada kredit" },
  emptyHint: {
    en: "Each grant, and each assessment that uses credit, is listed here.",
    id: "Setiap pemberian kredit dan asesmen yang memakainya tercantum di sini.",
  },

  grantCredit: { en: "Grant credit", id: "Berikan kredit" },
  direction: { en: "Change", id: "Perubahan" },
  grant: { en: "Grant", id: "Berikan" },
  grantHint: {
    en: "Adds days. It issues no invoice.",
    id: "Menambah hari, tanpa menerbitkan faktur.",
  },
  takeBack: { en: "Take back", id: "Tarik kembali" },
  takeBackHint: {
    en: "Removes unused days, to correct a mistake.",
    id: "Mengurangi hari yang belum terpakai, untuk mengoreksi kekeliruan.",
  },
  note: { en: "Note", id: "Catatan" },
  noteHint: {
    en: "Such as the contract's number. The company reads it.",
    id: "Misalnya nomor kontrak. Perusahaan dapat membacanya.",
  },
  changed_one: {
    en: "The company now has {{count}} day of credit",
    id: "Kredit perusahaan kini {{count}} hari",
  },
  changed_other: {
    en: "The company now has {{count}} days of credit",
    id: "Kredit perusahaan kini {{count}} hari",
  },
});
