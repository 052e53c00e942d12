import { defineTexts } from "@ronda/ui";

export const useUploadTexts = defineTexts("alert-upload", {
  uploadAlerts: { en: "Upload alerts", id: "Unggah peringatan" },
  source: { en: "Source", id: "Sumber" },
  sourceHint: {
    en: "What this source has already sent is not stored twice.",
    id: "Yang sudah pernah dikirim sumber ini tidak disimpan dua kali.",
  },
  file: { en: "File", id: "Berkas" },
  formats: {
    en: "Wazuh's alerts.json, Suricata's eve.json, or generic JSON. Up to {{size}} and {{records}} records.",
    id: "alerts.json dari Wazuh, eve.json dari Suricata, atau JSON umum. Maksimal {{size}} dan {{records}} data.",
  },
  cancel: { en: "Cancel", id: "Batal" },
  upload: { en: "Upload", id: "Unggah" },

  read: {
    en: "The whole file was read.",
    id: "Seluruh berkas berhasil dibaca.",
  },
  partlyRead: {
    en: "The lines below could not be read. Any others were kept.",
    id: "Baris di bawah ini tidak dapat dibaca. Baris lainnya tetap diproses.",
  },
  stored: { en: "Stored", id: "Disimpan" },
  resent: { en: "Already received", id: "Sudah pernah diterima" },
  skipped: {
    en: "Skipped, as not alerts",
    id: "Dilewati karena bukan peringatan",
  },
  rejected: { en: "Bad lines", id: "Baris bermasalah" },
  line: { en: "Line {{line}}", id: "Baris {{line}}" },
  lineAndRecord: {
    en: "Line {{line}}, record {{record}}",
    id: "Baris {{line}}, data ke-{{record}}",
  },
  more: { en: "And {{number}} more.", id: "Dan {{number}} lainnya." },
  another: { en: "Upload another", id: "Unggah berkas lain" },
  done: { en: "Done", id: "Selesai" },
});
