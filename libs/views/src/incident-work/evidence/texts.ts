import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("incident-evidence", {
  evidence: { en: "Evidence", id: "Bukti" },
  caution: {
    en: "A file here may be malware. Each download is recorded in the audit log.",
    id: "Berkas di sini bisa saja malware. Setiap unduhan tercatat di log audit.",
  },
  none: { en: "No evidence yet", id: "Belum ada bukti" },
  noneHint: {
    en: "Add logs, captures, messages or samples. Each is kept exactly as sent, with its SHA-256.",
    id: "Tambahkan log, tangkapan layar, pesan, atau sampel. Semuanya disimpan persis seperti aslinya, beserta SHA-256-nya.",
  },
  addEvidence: { en: "Add evidence", id: "Tambah bukti" },
  file: { en: "File", id: "Berkas" },
  fileHint: {
    en: "Of any type, up to {{size}}.",
    id: "Jenis apa pun, hingga {{size}}.",
  },
  note: { en: "Note (optional)", id: "Catatan (opsional)" },
  noteHint: {
    en: "Where it came from, and how it was collected.",
    id: "Dari mana asalnya, dan bagaimana diambil.",
  },
  noteTooLong: {
    en: "At most {{most}} characters. Put the rest in a comment.",
    id: "Maksimal {{most}} karakter. Tulis selebihnya di komentar.",
  },
  upload: { en: "Upload", id: "Unggah" },
  added: { en: "Evidence added", id: "Bukti ditambahkan" },
  addedBy: { en: "Added by {{name}}", id: "Ditambahkan oleh {{name}}" },
  copyHash: { en: "Copy SHA-256", id: "Salin SHA-256" },
  download: { en: "Download", id: "Unduh" },
  remove: { en: "Remove", id: "Hapus" },
  removeTitle: { en: "Remove {{name}}?", id: "Hapus {{name}}?" },
  removeEffect: {
    en: "The file is erased for good. Its name, its SHA-256 and your reason stay on the timeline.",
    id: "Berkas dihapus permanen. Nama, SHA-256, dan alasan Anda tetap tercatat di linimasa.",
  },
});
