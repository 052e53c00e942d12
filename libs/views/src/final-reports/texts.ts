import { defineTexts } from "@ronda/ui";

// prettier-ignore
export const useTexts = defineTexts("final-reports", {
  summary: { en: "Executive summary", id: "Ringkasan eksekutif" },
  draftHint: {
    en: "The company reads it only once you publish a version.",
    id: "Perusahaan baru dapat membacanya setelah Anda menerbitkan sebuah versi.",
  },
  exportsDraft: {
    en: "Your export carries the executive summary's present draft, published or not.",
    id: "Ekspor Anda memuat draf ringkasan eksekutif saat ini, baik sudah diterbitkan maupun belum.",
  },
  placeholder: {
    en: "What was tested, what was found, and what to do first",
    id: "Apa yang diuji, apa yang ditemukan, dan apa yang perlu didahulukan",
  },
  suggest: { en: "Starting text", id: "Teks awal" },
  replaceHint: {
    en: "A text made from today's figures takes its place in the editor.",
    id: "Teks yang disusun dari angka terkini akan menggantikannya di editor.",
  },
  save: { en: "Save draft", id: "Simpan draf" },
  saved: { en: "Draft saved", id: "Draf tersimpan" },
  unsaved: { en: "Unsaved changes", id: "Ada perubahan yang belum disimpan" },
  writeFirst: { en: "Write the summary before you publish.", id: "Tulis ringkasan sebelum menerbitkan." },
  conflict: {
    en: "Someone else saved this summary while you were writing",
    id: "Orang lain menyimpan ringkasan ini saat Anda menulis",
  },
  theirs: { en: "Their text", id: "Teks mereka" },
  takeTheirs: { en: "Use their text", id: "Pakai teks mereka" },
  keepMine: { en: "Keep my text", id: "Pertahankan teks saya" },

  publishVersion: { en: "Publish version {{number}}", id: "Terbitkan versi {{number}}" },
  publishEffect: {
    en: "The report is frozen as it stands now, and the company is told. A version can never be changed or removed.",
    id: "Laporan dibekukan sesuai keadaannya sekarang, dan perusahaan diberi tahu. Versi yang sudah terbit tidak dapat diubah atau dihapus.",
  },
  publish: { en: "Publish", id: "Terbitkan" },
  published: { en: "Version {{number}} published", id: "Versi {{number}} diterbitkan" },
  language: { en: "Language", id: "Bahasa" },
  languageHint: {
    en: "For headings and labels. The summary and the findings stay as written.",
    id: "Untuk judul dan label. Ringkasan dan temuan tetap seperti yang ditulis.",
  },
  "in.en": { en: "In English", id: "Bahasa Inggris" },
  "in.id": { en: "In Indonesian", id: "Bahasa Indonesia" },
  rejected: { en: "Rejected findings", id: "Temuan yang ditolak" },
  "rejected.omit": { en: "Left out", id: "Tidak disertakan" },
  "rejected.include": { en: "Included", id: "Disertakan" },
  note: { en: "What changed", id: "Apa yang berubah" },
  firstNote: { en: "Note (optional)", id: "Catatan (opsional)" },
  noteHint: { en: "The company reads it beside the version.", id: "Perusahaan membacanya di samping versi ini." },
  undecided: { en: "Some findings are still undecided", id: "Masih ada temuan yang belum diputuskan" },
  untriaged_one: {
    en: "1 has not been triaged, and will be left out.",
    id: "1 belum ditriase dan tidak akan dimuat.",
  },
  untriaged_other: {
    en: "{{count}} have not been triaged, and will be left out.",
    id: "{{count}} belum ditriase dan tidak akan dimuat.",
  },
  unconfirmed_one: {
    en: "1 awaits the company's answer, and will be listed as Validating.",
    id: "1 menunggu jawaban perusahaan dan akan dimuat dengan status Dalam Validasi.",
  },
  unconfirmed_other: {
    en: "{{count}} await the company's answer, and will be listed as Validating.",
    id: "{{count}} menunggu jawaban perusahaan dan akan dimuat dengan status Dalam Validasi.",
  },
  preview: { en: "Preview PDF", id: "Pratinjau PDF" },
  previewFile: { en: "preview", id: "pratinjau" },

  versions: { en: "Published versions", id: "Versi yang diterbitkan" },
  versionsHint: {
    en: "A version never changes. Its SHA-256 shows whether a copy is the same file.",
    id: "Versi yang sudah terbit tidak pernah berubah. SHA-256-nya menunjukkan apakah suatu salinan adalah berkas yang sama.",
  },
  noVersion: { en: "No final report yet", id: "Belum ada laporan akhir" },
  noVersionHint: {
    en: "It will be here once staff have published it.",
    id: "Laporan akan tersedia di sini setelah diterbitkan oleh staf.",
  },
  version: { en: "Version {{number}}", id: "Versi {{number}}" },
  latest: { en: "Latest", id: "Terbaru" },
  withRejected: { en: "With rejected findings", id: "Dengan temuan yang ditolak" },
  download: { en: "Download", id: "Unduh" },
  downloadVersion: { en: "Download version {{number}}", id: "Unduh versi {{number}}" },
});
