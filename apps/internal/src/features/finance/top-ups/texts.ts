import { defineTexts } from "@ronda/ui";
import { TITLES } from "../../../money/titles";

export const useTexts = defineTexts("finance-top-ups", {
  title: TITLES.topUps,
  subtitle: {
    en: "For top-ups and assessments, with what arrived for each.",
    id: "Faktur isi saldo dan asesmen, beserta pembayaran yang masuk.",
  },
  topUp: { en: "Invoice", id: "Faktur" },
  record: { en: "Record payment", id: "Catat pembayaran" },
  recordFor: {
    en: "Record the payment of {{number}}",
    id: "Catat pembayaran {{number}}",
  },
  recordEffect: {
    en: "Copy the amount from the bank's statement, even if it differs from the invoice.",
    id: "Salin jumlahnya dari rekening koran, meskipun berbeda dari faktur.",
  },
  amount: { en: "Amount received", id: "Jumlah diterima" },
  amountHint: {
    en: "The invoice asks for {{total}}.",
    id: "Total fakturnya {{total}}.",
  },
  reference: { en: "Transfer reference", id: "Referensi transfer" },
  referenceHint: {
    en: "The bank's own reference. The company sees it.",
    id: "Nomor referensi dari bank. Perusahaan dapat melihatnya.",
  },
  vatWithin: { en: "PPN within it", id: "PPN di dalamnya" },
  credited: { en: "To be credited", id: "Akan dikreditkan" },
  toProgram: {
    en: "It goes straight to the budget of {{program}}.",
    id: "Dana langsung masuk ke anggaran {{program}}.",
  },
  withoutVat: { en: "Received, without PPN", id: "Diterima, di luar PPN" },
  toEngagement: {
    en: "It pays for {{program}}. Only what exceeds its price goes to the company's funds.",
    id: "Pembayaran ini untuk {{program}}. Hanya kelebihan dari harganya yang masuk ke dana perusahaan.",
  },
  recorded: { en: "The payment is recorded.", id: "Pembayaran sudah dicatat." },
  done: {
    en: "{{amount}} is credited to {{company}}.",
    id: "{{amount}} dikreditkan ke {{company}}.",
  },
  awaitsSecond: {
    en: "The payment is recorded, and now awaits a second person.",
    id: "Pembayaran dicatat, dan kini menunggu persetujuan orang kedua.",
  },
  pending: {
    en: "A recorded payment awaits a second person",
    id: "Pembayaran yang dicatat menunggu orang kedua",
  },
  pendingHint: {
    en: "The company's funds change once another officer approves.",
    id: "Dana perusahaan berubah setelah petugas lain menyetujui.",
  },
  correct: { en: "Correct payment", id: "Koreksi pembayaran" },
  correctEffect: {
    en: "For a mistyped amount, or a second transfer. The difference is posted as a new entry, to or from the company's available funds.",
    id: "Untuk jumlah yang salah ketik atau transfer kedua. Selisihnya dibukukan sebagai entri baru pada dana tersedia perusahaan.",
  },
  correctEngagement: {
    en: "For a mistyped amount, or a second transfer. The difference is posted as a new entry. Only what exceeds the price is the company's funds.",
    id: "Untuk jumlah yang salah ketik atau transfer kedua. Selisihnya dibukukan sebagai entri baru. Hanya kelebihan dari harga yang menjadi dana perusahaan.",
  },
  amountInAll: { en: "Received in all", id: "Total diterima" },
  recordedHint: {
    en: "{{amount}} is recorded. Enter 0 if nothing arrived.",
    id: "Yang tercatat {{amount}}. Isi 0 jika tidak ada yang masuk.",
  },
  reason: { en: "Reason", id: "Alasan" },
  reasonHint: {
    en: "The company reads it.",
    id: "Perusahaan dapat membacanya.",
  },
  creditedBefore: { en: "Already credited", id: "Sudah dikreditkan" },
  change: { en: "Change in available funds", id: "Perubahan dana tersedia" },
  recordedBefore: { en: "Already recorded", id: "Sudah dicatat" },
  difference: { en: "Difference, without PPN", id: "Selisih, di luar PPN" },
  corrected: {
    en: "The payment is corrected.",
    id: "Pembayaran sudah dikoreksi.",
  },
  openOrder: { en: "Open the order", id: "Buka instruksi" },
});
