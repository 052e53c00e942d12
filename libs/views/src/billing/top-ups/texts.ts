import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("top-ups", {
  topUp: { en: "Top up", id: "Isi saldo" },
  topUpHint: {
    en: "You get an invoice to pay by bank transfer. The funds are added once the transfer is recorded.",
    id: "Anda mendapat faktur untuk dibayar lewat transfer bank. Dana masuk setelah transfer dicatat.",
  },
  amount: { en: "Amount", id: "Jumlah" },
  funds: { en: "Funds", id: "Dana" },
  engagement: { en: "Security assessment", id: "Asesmen keamanan" },
  vat: { en: "PPN ({{rate}}%)", id: "PPN ({{rate}}%)" },
  total: { en: "Total", id: "Total" },
  allocateTo: { en: "Allocate on arrival to", id: "Langsung alokasikan ke" },
  noProgram: {
    en: "No program yet",
    id: "Belum ditentukan",
  },
  legalName: { en: "Legal name", id: "Nama badan hukum" },
  npwp: { en: "NPWP", id: "NPWP" },
  optionalNpwp: { en: "NPWP (optional)", id: "NPWP (opsional)" },
  address: { en: "Billing address", id: "Alamat penagihan" },
  createInvoice: { en: "Create invoice", id: "Buat faktur" },

  beingConfirmedHint: {
    en: "Your transfer has arrived, and is being confirmed. Do not pay again.",
    id: "Transfer Anda sudah masuk dan sedang dikonfirmasi. Jangan membayar lagi.",
  },
  topUps: { en: "Invoices", id: "Faktur" },
  search: { en: "Search by invoice number", id: "Cari nomor faktur" },
  searchAll: {
    en: "Search invoice or company",
    id: "Cari faktur atau perusahaan",
  },
  invoice: { en: "Invoice", id: "Faktur" },
  status: { en: "Status", id: "Status" },
  credited: { en: "Funds added", id: "Dana masuk" },
  balance: { en: "Left to pay", id: "Sisa tagihan" },
  stillOwed: { en: "Something", id: "Masih ada" },
  nothingOwed: { en: "Nothing", id: "Tidak ada" },
  issued: { en: "Issued", id: "Diterbitkan" },
  none: { en: "No invoices yet", id: "Belum ada faktur" },
  noneHint: {
    en: "Each top-up, and each accepted quote, has its invoice here.",
    id: "Faktur setiap pengisian saldo dan penawaran yang diterima tersimpan di sini.",
  },
  unpaid: {
    en: "Invoices not yet credited",
    id: "Faktur yang belum dikreditkan",
  },

  noun_funds: { en: "Top-up", id: "Isi saldo" },
  noun_engagement: { en: "Assessment", id: "Asesmen" },
  engagementHint: {
    en: "This invoice follows an accepted quote, and adds no funds. It is cancelled only if staff call off the assessment.",
    id: "Faktur ini berasal dari penawaran yang diterima, dan tidak menambah dana. Faktur hanya batal jika staf membatalkan asesmennya.",
  },
  details: { en: "Details", id: "Rincian" },
  company: { en: "Company", id: "Perusahaan" },
  due: { en: "Due", id: "Jatuh tempo" },
  destination: { en: "Funds go to", id: "Tujuan dana" },
  availableFunds: { en: "Available funds", id: "Dana tersedia" },
  seller: { en: "From", id: "Dari" },
  buyer: { en: "Billed to", id: "Ditagihkan kepada" },

  howToPay: { en: "How to pay", id: "Cara membayar" },
  howToPay_engagement: {
    en: "It shows as paid once the transfer is recorded.",
    id: "Faktur dinyatakan lunas setelah transfer dicatat.",
  },
  howToPay_funds: {
    en: "The funds are added once the transfer is recorded.",
    id: "Dana masuk setelah transfer dicatat.",
  },
  payTo: { en: "Transfer to", id: "Transfer ke" },
  toTransfer: { en: "Amount, with PPN", id: "Jumlah, termasuk PPN" },
  quote: { en: "Write in the transfer's note", id: "Tulis di berita transfer" },
  copyAccount: { en: "Copy details", id: "Salin rincian" },
  copyAmount: { en: "Copy amount", id: "Salin jumlah" },
  copyNumber: { en: "Copy number", id: "Salin nomor" },

  payment: { en: "Payment", id: "Pembayaran" },
  bankReference: {
    en: "Bank reference {{reference}}",
    id: "Referensi bank {{reference}}",
  },
  arrived: { en: "Amount received", id: "Jumlah diterima" },
  vatWithin: { en: "PPN within it", id: "PPN di dalamnya" },
  credited_funds: { en: "Funds added", id: "Dana masuk" },
  credited_engagement: {
    en: "Received, without PPN",
    id: "Diterima, di luar PPN",
  },
  underpaid_engagement: {
    en: "{{amount}} less than the invoice's total arrived.",
    id: "Jumlah yang diterima kurang {{amount}} dari total faktur.",
  },
  overpaid_engagement: {
    en: "{{amount}} more than the invoice's total arrived. That, less its PPN, was added to the available funds.",
    id: "Jumlah yang diterima lebih {{amount}} dari total faktur. Kelebihannya, di luar PPN, masuk ke dana tersedia.",
  },
  underpaid_funds: {
    en: "{{amount}} less than the invoice's total arrived. The funds added follow what was received.",
    id: "Jumlah yang diterima kurang {{amount}} dari total faktur. Dana masuk mengikuti jumlah yang diterima.",
  },
  overpaid_funds: {
    en: "{{amount}} more than the invoice's total arrived. The funds added follow what was received.",
    id: "Jumlah yang diterima lebih {{amount}} dari total faktur. Dana masuk mengikuti jumlah yang diterima.",
  },

  cancel: { en: "Cancel invoice", id: "Batalkan faktur" },
  cancelTitle: { en: "Cancel {{number}}?", id: "Batalkan {{number}}?" },
  cancelHint: {
    en: "Cancel only if no transfer has been made. The invoice cannot be opened again.",
    id: "Batalkan hanya jika transfer belum dilakukan. Faktur tidak dapat diaktifkan lagi.",
  },
  cancelDone: { en: "Invoice cancelled", id: "Faktur dibatalkan" },
  cancelledHint: {
    en: "This invoice is cancelled, and should not be paid. A transfer that was already made can still be recorded.",
    id: "Faktur ini dibatalkan dan tidak perlu dibayar. Transfer yang telanjur dilakukan tetap dapat dicatat.",
  },
});
