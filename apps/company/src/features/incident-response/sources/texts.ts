import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("alert-sources", {
  sources: { en: "Sources", id: "Sumber" },
  none: { en: "No sources yet", id: "Belum ada sumber" },
  noneHint: {
    en: "Add one for each system that raises alerts, such as a Wazuh manager or a Suricata sensor. Each gets a key of its own.",
    id: "Tambahkan satu untuk tiap sistem yang menghasilkan peringatan, misalnya manajer Wazuh atau sensor Suricata. Masing-masing mendapat kunci sendiri.",
  },
  key: { en: "Key", id: "Kunci" },
  endsIn: { en: "Ends in {{hint}}", id: "Berakhiran {{hint}}" },
  revoked: { en: "Revoked", id: "Dicabut" },
  lastReceived: { en: "Last received", id: "Terakhir diterima" },
  never: { en: "Nothing yet", id: "Belum ada" },
  actions: { en: "Actions", id: "Tindakan" },

  addSource: { en: "Add source", id: "Tambah sumber" },
  edit: { en: "Edit", id: "Ubah" },
  editSource: { en: "Edit source", id: "Ubah sumber" },
  name: { en: "Name", id: "Nama" },
  nameHint: {
    en: "Shown beside its alerts.",
    id: "Ditampilkan di samping peringatannya.",
  },
  timeZone: { en: "Time zone", id: "Zona waktu" },
  timeZoneHint: {
    en: "For times that it sends without an offset.",
    id: "Untuk waktu yang dikirim tanpa keterangan zona.",
  },
  noZone: { en: "No such time zone", id: "Zona waktu tidak ditemukan" },
  showZones: { en: "Show time zones", id: "Tampilkan zona waktu" },
  hideZones: { en: "Hide time zones", id: "Sembunyikan zona waktu" },
  createKey: { en: "Add and show key", id: "Tambah dan tampilkan kunci" },
  save: { en: "Save", id: "Simpan" },

  keyOf: { en: "Key for {{name}}", id: "Kunci untuk {{name}}" },
  shownOnce: {
    en: "Copy this key now: it is not shown again. Whoever has it can send alerts as this source, but can read nothing.",
    id: "Salin kunci ini sekarang karena tidak akan ditampilkan lagi. Pemegangnya dapat mengirim peringatan atas nama sumber ini, tetapi tidak dapat membaca apa pun.",
  },
  copyKey: { en: "Copy key", id: "Salin kunci" },
  replace_key: { en: "New key", id: "Kunci baru" },
  replace_keyTitle: {
    en: "Give {{name}} a new key?",
    id: "Buat kunci baru untuk {{name}}?",
  },
  replace_keyHint: {
    en: "The present key stops at once. No alerts arrive from this source until it has the new one.",
    id: "Kunci saat ini langsung tidak berlaku. Peringatan dari sumber ini tidak akan masuk sampai kunci baru dipasang.",
  },
  revoke: { en: "Revoke", id: "Cabut" },
  revokeTitle: {
    en: "Revoke the key of {{name}}?",
    id: "Cabut kunci {{name}}?",
  },
  revokeHint: {
    en: "It stops at once. The alerts already received stay, and you can make a new key later.",
    id: "Kunci langsung tidak berlaku. Peringatan yang sudah diterima tetap tersimpan, dan Anda dapat membuat kunci baru nanti.",
  },

  connect: { en: "Connect a source", id: "Hubungkan sumber" },
  connectHint: {
    en: "Put the source's key in place of {{key}}.",
    id: "Ganti {{key}} dengan kunci sumber.",
  },
  curlStep: {
    en: "This sends a test alert. To send a file of alerts, use --data-binary @alerts.json instead.",
    id: "Perintah ini mengirim peringatan uji. Untuk mengirim berkas peringatan, gunakan --data-binary @alerts.json.",
  },
  wazuhScriptStep: {
    en: "1. Run this as root on the Wazuh manager.",
    id: "1. Jalankan sebagai root di manajer Wazuh.",
  },
  wazuhConfigStep: {
    en: "2. Add this inside <ossec_config> in /var/ossec/etc/ossec.conf, and restart the manager. It sends alerts of level 7 and above.",
    id: "2. Tambahkan ke dalam <ossec_config> di /var/ossec/etc/ossec.conf, lalu mulai ulang manajer. Peringatan level 7 ke atas akan dikirim.",
  },
  suricataStep: {
    en: "Suricata writes its alerts to eve.json, and Fluent Bit can send them on. Save this as /etc/fluent-bit/fluent-bit.conf on the sensor, and restart Fluent Bit.",
    id: "Suricata menulis peringatannya ke eve.json, dan Fluent Bit dapat meneruskannya. Simpan sebagai /etc/fluent-bit/fluent-bit.conf di sensor, lalu mulai ulang Fluent Bit.",
  },
});
