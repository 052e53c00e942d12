import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("entities", {
  entities: { en: "Entities", id: "Entitas" },
  entity: { en: "Entity", id: "Entitas" },
  search: { en: "Search entities", id: "Cari entitas" },
  type: { en: "Type", id: "Jenis" },
  origin: { en: "Origin", id: "Asal" },
  byHand: { en: "Added by hand", id: "Ditambahkan manual" },
  drawn: { en: "Gathered automatically", id: "Dikumpulkan otomatis" },
  alerts: { en: "Alerts", id: "Peringatan" },
  tick: { en: "Select {{name}}", id: "Pilih {{name}}" },
  empty: { en: "No entities yet", id: "Belum ada entitas" },
  emptyHint: {
    en: "The hosts, users, addresses and files in this incident's alerts show here, with any that the team adds.",
    id: "Host, pengguna, alamat, dan berkas dari peringatan insiden ini tampil di sini, bersama yang ditambahkan tim.",
  },

  remove: { en: "Remove", id: "Hapus" },
  removeTitle_one: { en: "Remove this entity?", id: "Hapus entitas ini?" },
  removeTitle_other: {
    en: "Remove {{count}} entities?",
    id: "Hapus {{count}} entitas?",
  },
  removeFromList: {
    en: "What an alert or an incident names stays on the list.",
    id: "Entitas yang disebut dalam peringatan atau insiden tetap ada di daftar.",
  },
  removeFromIncident: {
    en: "What one of the incident's alerts names stays in it.",
    id: "Entitas yang disebut dalam peringatan insiden ini tetap tercantum.",
  },
  removed_one: { en: "1 entity removed", id: "1 entitas dihapus" },
  removed_other: {
    en: "{{count}} entities removed",
    id: "{{count}} entitas dihapus",
  },

  add: { en: "Add entities", id: "Tambah entitas" },
  values: { en: "Values", id: "Nilai" },
  valuesHint: {
    en: "Up to {{most}}, on lines, between commas or in spreadsheet columns. Defanged forms are understood.",
    id: "Maksimal {{most}}, per baris, dipisah koma, atau dari kolom spreadsheet. Bentuk defang juga dikenali.",
  },
  tooLong: {
    en: "One paste takes up to {{most}} characters. Add this in parts.",
    id: "Satu kali tempel memuat maksimal {{most}} karakter. Tambahkan secara bertahap.",
  },
  bareNames: { en: "Other names are", id: "Nama lainnya adalah" },
  bareNamesHint: {
    en: "A name such as web-1 or budi does not tell its own type.",
    id: "Jenis nama seperti web-1 atau budi tidak dapat dikenali otomatis.",
  },
  leftOut: { en: "Left out", id: "Dilewati" },
  host: { en: "Hosts", id: "Host" },
  user: { en: "Users", id: "Pengguna" },
  addNone: { en: "Add", id: "Tambahkan" },
  addSome_one: { en: "Add 1 entity", id: "Tambahkan 1 entitas" },
  addSome_other: {
    en: "Add {{amount}} entities",
    id: "Tambahkan {{amount}} entitas",
  },
  added_one: { en: "1 entity added", id: "1 entitas ditambahkan" },
  added_other: {
    en: "{{amount}} entities added",
    id: "{{amount}} entitas ditambahkan",
  },
  leftOver: {
    en: "The rest were added. Correct what is left here, or close this.",
    id: "Yang terbaca sudah ditambahkan. Perbaiki sisanya di sini, atau tutup dialog ini.",
  },
  understood: { en: "Understood: {{amount}}", id: "Terbaca: {{amount}}" },
  unread: { en: "Not understood: {{amount}}", id: "Tidak terbaca: {{amount}}" },
  unreadHint: {
    en: "To give one its type, write it as host: web-1 or domain: update.zip.",
    id: "Untuk menentukan jenisnya, tulis seperti host: web-1 atau domain: update.zip.",
  },
  line: { en: "Line", id: "Baris" },
  atLine: { en: "Line {{line}}:", id: "Baris {{line}}:" },
  headings: {
    en: "Lines read as headings: {{lines}}",
    id: "Baris yang dibaca sebagai judul: {{lines}}",
  },
  retry: { en: "Try again", id: "Coba lagi" },
  known: { en: "Already added", id: "Sudah ditambahkan" },
});
