import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("engagement-quote", {
  quote: { en: "Quote", id: "Penawaran" },
  sent: { en: "Sent", id: "Dikirim" },
  accepted: { en: "Accepted", id: "Diterima" },
  validUntil: { en: "Valid until", id: "Berlaku sampai" },
  invoice: { en: "Invoice", id: "Faktur" },
  toPay: { en: "Left to pay", id: "Sisa tagihan" },
  awaiting: { en: "Not yet accepted", id: "Belum diterima" },
  expired: { en: "Expired", id: "Kedaluwarsa" },
  unpaid: { en: "Awaiting payment", id: "Menunggu pembayaran" },
  paid: { en: "Paid", id: "Lunas" },
  cancelled: { en: "Cancelled", id: "Dibatalkan" },

  sendTitle: { en: "Send the quote", id: "Kirim penawaran" },
  sendHint: {
    en: "It is for the targets and schedule as they are now. Be sure that the targets are the company's: accepting it starts the work.",
    id: "Penawaran berlaku untuk target dan jadwal saat ini. Pastikan targetnya milik perusahaan: pekerjaan dimulai begitu penawaran diterima.",
  },
  reviseTitle: { en: "Revise the quote", id: "Revisi penawaran" },
  reviseHint: {
    en: "It replaces the earlier one, which can then no longer be accepted.",
    id: "Penawaran ini menggantikan yang sebelumnya, yang tidak dapat diterima lagi.",
  },
  price: { en: "Price, before PPN", id: "Harga, sebelum PPN" },
  priceHint_one: {
    en: "For {{count}} day of work.",
    id: "Untuk {{count}} hari kerja.",
  },
  priceHint_other: {
    en: "For {{count}} days of work.",
    id: "Untuk {{count}} hari kerja.",
  },
  note: { en: "Note (optional)", id: "Catatan (opsional)" },
  noteHint: {
    en: "What the price includes. The company reads it.",
    id: "Apa saja yang termasuk dalam harga. Perusahaan dapat membacanya.",
  },
  send: { en: "Send quote", id: "Kirim penawaran" },
  quoteSent: { en: "Quote sent", id: "Penawaran terkirim" },

  acceptTitle: { en: "Accept this quote?", id: "Terima penawaran ini?" },
  acceptHint: {
    en: "You authorise the work, and get an invoice to pay by bank transfer. The work does not wait for the payment.",
    id: "Anda mengizinkan pekerjaan ini, dan mendapat faktur untuk dibayar lewat transfer bank. Pekerjaan tidak menunggu pembayaran.",
  },
  withdrawn: {
    en: "This quote has been withdrawn.",
    id: "Penawaran ini sudah ditarik.",
  },
  accept: { en: "Accept quote", id: "Terima penawaran" },
  quoteAccepted: {
    en: "Quote accepted, and its invoice issued",
    id: "Penawaran diterima, dan fakturnya diterbitkan",
  },
});
