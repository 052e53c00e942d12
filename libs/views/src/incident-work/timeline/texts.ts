import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("incident-timeline", {
  show: { en: "Show", id: "Tampilkan" },
  happened: { en: "When it happened", id: "Waktu kejadian" },
  recorded: { en: "When it was recorded", id: "Waktu pencatatan" },
  happenedAt: { en: "Happened", id: "Terjadi" },
  recordedAt: { en: "Recorded", id: "Dicatat" },
  none: { en: "Nothing of this kind yet", id: "Belum ada entri jenis ini" },
  showAll: { en: "Show everything", id: "Tampilkan semua" },
  more: { en: "Show more", id: "Tampilkan lainnya" },
  alertsLeftOut: {
    en: "The earliest {{shown}} alerts are shown here. The rest are on the Alerts tab.",
    id: "Hanya {{shown}} peringatan paling awal yang tampil di sini. Selebihnya ada di tab Peringatan.",
  },
  commentLabel: { en: "Write a comment", id: "Tulis komentar" },
  commentHint: {
    en: "The lead and those who have taken part are told. Comments stay out of the report.",
    id: "Pemimpin dan mereka yang terlibat akan diberi tahu. Komentar tidak masuk laporan.",
  },
  comment: { en: "Comment", id: "Kirim komentar" },
  commented: { en: "Comment added", id: "Komentar terkirim" },
  addEvent: { en: "Add event", id: "Tambah kejadian" },
  eventText: { en: "What happened", id: "Apa yang terjadi" },
  add: { en: "Add", id: "Tambahkan" },
  added: { en: "Event added", id: "Kejadian ditambahkan" },
  correct: { en: "Correct", id: "Koreksi" },
  correctTitle: { en: "Correct this event", id: "Koreksi kejadian ini" },
  correctEffect: {
    en: "The original stays on the timeline, struck out. The report shows only the correction.",
    id: "Catatan aslinya tetap ada di linimasa dalam keadaan dicoret. Laporan hanya memuat koreksinya.",
  },
  corrected: { en: "Event corrected", id: "Kejadian dikoreksi" },
  correction: { en: "Correction", id: "Koreksi" },
  correctedBy: { en: "Corrected by {{name}}", id: "Dikoreksi oleh {{name}}" },
  strike: { en: "Strike out", id: "Coret" },
  strikeTitle: { en: "Strike out this event?", id: "Coret kejadian ini?" },
  strikeEffect: {
    en: "It stays readable on the timeline with your reason, and is left out of the report.",
    id: "Kejadian tetap terbaca di linimasa beserta alasan Anda, tetapi tidak masuk laporan.",
  },
  struckBy: { en: "Struck out by {{name}}", id: "Dicoret oleh {{name}}" },
});
