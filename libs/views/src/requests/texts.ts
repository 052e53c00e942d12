import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("requests", {
  service: { en: "Service", id: "Layanan" },
  whichService: { en: "What do you need?", id: "Apa yang Anda perlukan?" },
  targets: { en: "Targets", id: "Target" },
  targetsHint: {
    en: "Choose the nearest size. Staff check it with you before any price is agreed.",
    id: "Pilih ukuran yang paling mendekati. Staf akan memastikannya bersama Anda sebelum harga disepakati.",
  },
  target: { en: "Target {{number}}", id: "Target {{number}}" },
  targetCount_one: { en: "{{count}} target", id: "{{count}} target" },
  targetCount_other: { en: "{{count}} targets", id: "{{count}} target" },
  type: { en: "Type", id: "Jenis" },
  size: { en: "Size", id: "Ukuran" },
  name: { en: "Name or address", id: "Nama atau alamat" },
  optionalName: {
    en: "Name or address (optional)",
    id: "Nama atau alamat (opsional)",
  },
  add: { en: "Add a target", id: "Tambah target" },
  pick: { en: "Pick from assets", id: "Pilih dari aset" },
  remove: { en: "Remove target {{number}}", id: "Hapus target {{number}}" },
  most: {
    en: "A request holds at most {{most}} targets, and this has {{listed}}. Describe any others in the notes.",
    id: "Satu permintaan memuat maksimal {{most}} target, dan saat ini ada {{listed}}. Tuliskan sisanya di catatan.",
  },
  notes: { en: "Notes (optional)", id: "Catatan (opsional)" },
  notesHint: {
    en: "Deadlines, a regulation to meet, anything to avoid. No passwords, please.",
    id: "Tenggat, regulasi yang harus dipenuhi, atau hal yang perlu dihindari. Jangan tulis kata sandi.",
  },
  send: { en: "Send request", id: "Kirim permintaan" },
  estimate: { en: "Estimate", id: "Estimasi" },
  noPrices: {
    en: "Prices are not published here. Send the request, and staff will work out a quote for you.",
    id: "Harga tidak ditampilkan di sini. Kirim permintaan Anda, dan staf akan menyusun penawarannya.",
  },
  days_one: { en: "{{count}} day", id: "{{count}} hari" },
  days_other: { en: "{{count}} days", id: "{{count}} hari" },
  added: { en: "To reach the minimum", id: "Penggenap hari minimum" },
  vat: { en: "PPN ({{rate}}%)", id: "PPN ({{rate}}%)" },
  total: { en: "Estimated total", id: "Perkiraan total" },
  caveat: {
    en: "An estimate, not an offer. The final price is agreed once staff have reviewed the targets.",
    id: "Ini estimasi, bukan penawaran. Harga akhir disepakati setelah staf meninjau target.",
  },
  download: { en: "Download PDF", id: "Unduh PDF" },
  sent: {
    en: "Request {{reference}} is sent",
    id: "Permintaan {{reference}} terkirim",
  },
  another: { en: "Start another request", id: "Buat permintaan lain" },
  request: { en: "Request", id: "Permintaan" },
  status: { en: "Status", id: "Status" },
  date: { en: "Sent", id: "Dikirim" },
});
