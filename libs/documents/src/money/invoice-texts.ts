import type { Localized } from "@ronda/domain";

export const INVOICE_TEXTS = {
  invoice: { en: "Invoice", id: "Faktur" },
  seller: { en: "From", id: "Dari" },
  buyer: { en: "Billed to", id: "Ditagihkan kepada" },
  issued: { en: "Date of issue", id: "Tanggal terbit" },
  due: { en: "Due date", id: "Jatuh tempo" },
  charges: { en: "Charges", id: "Rincian tagihan" },
  description: { en: "Description", id: "Uraian" },
  amount: { en: "Amount", id: "Jumlah" },
  funds: {
    en: "Top-up of funds for security testing",
    id: "Isi saldo untuk pengujian keamanan",
  },
  engagement: {
    en: "Security assessment services",
    id: "Jasa asesmen keamanan",
  },
  total: { en: "Total", id: "Total" },

  howToPay: { en: "How to pay", id: "Cara pembayaran" },
  instructions: { en: "Transfer instructions", id: "Petunjuk transfer" },
  quote: {
    en: "Write this in the transfer's message:",
    id: "Cantumkan pada berita transfer:",
  },
  beingConfirmed: {
    en: "The transfer has arrived. Do not pay again.",
    id: "Transfer sudah masuk. Jangan membayar lagi.",
  },
  cancelled: {
    en: "This invoice was cancelled. Do not pay it.",
    id: "Faktur ini telah dibatalkan. Jangan lakukan pembayaran.",
  },

  payment: { en: "Payment", id: "Pembayaran" },
  recorded: { en: "Recorded on", id: "Dicatat pada" },
  reference: { en: "Transfer reference", id: "Referensi transfer" },
  received: { en: "Amount received", id: "Jumlah diterima" },
  vatWithin: { en: "PPN within it", id: "PPN di dalamnya" },
  credited: { en: "Added to the funds", id: "Ditambahkan ke saldo" },
  withoutVat: { en: "Received, without PPN", id: "Diterima, di luar PPN" },
  less: {
    en: "What was received is less than the total by",
    id: "Jumlah yang diterima kurang dari total sebesar",
  },
  more: {
    en: "What was received is more than the total by",
    id: "Jumlah yang diterima melebihi total sebesar",
  },

  noFaktur: {
    en: "This invoice is not a tax invoice (faktur pajak).",
    id: "Dokumen ini bukan faktur pajak.",
  },
} satisfies Record<string, Localized>;
