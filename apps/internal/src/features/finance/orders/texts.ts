import type { Localized, OrderKind } from "@ronda/domain";
import { defineTexts } from "@ronda/ui";
import { TITLES } from "../../../money/titles";

export const KIND_LABELS: Record<OrderKind, Localized> = {
  top_up: { en: "Payment received", id: "Pembayaran masuk" },
  refund: { en: "Refund", id: "Pengembalian dana" },
  adjustment: { en: "Correction", id: "Koreksi" },
};

export const useTexts = defineTexts("finance-orders", {
  ...KIND_LABELS,
  title: TITLES.orders,
  subtitle: {
    en: "What finance enters in the books by hand: payments received, refunds and corrections.",
    id: "Yang dicatat sendiri oleh tim keuangan: pembayaran masuk, pengembalian dana, dan koreksi.",
  },
  search: { en: "Search orders", id: "Cari instruksi" },
  empty: { en: "No orders yet", id: "Belum ada instruksi" },
  emptyHint: {
    en: "Record an invoice's payment, a refund or a correction, and it appears here.",
    id: "Pembayaran faktur, pengembalian dana, dan koreksi yang Anda catat akan muncul di sini.",
  },
  order: { en: "Order", id: "Instruksi" },
  holder: { en: "Company or guardian", id: "Perusahaan atau guardian" },
  company: { en: "Company", id: "Perusahaan" },
  guardian: { en: "Guardian", id: "Guardian" },
  details: { en: "Details", id: "Rincian" },
  invoice: { en: "Invoice", id: "Faktur" },
  transferReference: { en: "Transfer reference", id: "Referensi transfer" },
  reason: { en: "Reason", id: "Alasan" },
  people: { en: "Who and when", id: "Siapa dan kapan" },
  enteredBy: { en: "Entered by", id: "Dicatat oleh" },
  entered: { en: "Entered", id: "Dicatat" },
  postedBy: { en: "Approved by", id: "Disetujui oleh" },
  posted: { en: "Posted", id: "Dibukukan" },
  declinedBy: { en: "Declined by", id: "Ditolak oleh" },
  declined: { en: "Declined", id: "Ditolak" },
  "effect.payment.credit": {
    en: "This amount, less the PPN within it, goes to the company's funds, or pays for the assessment that the invoice bills.",
    id: "Jumlah ini, setelah dikurangi PPN di dalamnya, masuk ke dana perusahaan, atau membayar asesmen yang ditagihkan.",
  },
  "effect.payment.debit": {
    en: "This amount, less the PPN within it, is taken from the company's funds, or from what it has paid for the assessment.",
    id: "Jumlah ini, setelah dikurangi PPN di dalamnya, dikurangkan dari dana perusahaan, atau dari pembayaran asesmennya.",
  },
  "effect.refund": {
    en: "This amount leaves the company's available funds, and the bank.",
    id: "Jumlah ini keluar dari dana tersedia perusahaan dan dari bank.",
  },
  "effect.credit.bank": {
    en: "This amount is added to the balance, from cash that the books had missed.",
    id: "Jumlah ini ditambahkan ke saldo, dari kas yang belum tercatat.",
  },
  "effect.credit.platform": {
    en: "This amount is added to the balance, at the platform's expense.",
    id: "Jumlah ini ditambahkan ke saldo, atas tanggungan platform.",
  },
  "effect.debit.bank": {
    en: "This amount is taken from the balance, since the bank does not hold it.",
    id: "Jumlah ini dikurangkan dari saldo karena uangnya tidak ada di bank.",
  },
  "effect.debit.platform": {
    en: "This amount is taken from the balance, and the platform keeps it.",
    id: "Jumlah ini dikurangkan dari saldo dan menjadi milik platform.",
  },
  yoursToApprove: {
    en: "This awaits a second person. Check it against the bank or its reason, then approve or decline it.",
    id: "Instruksi ini menunggu orang kedua. Cocokkan dengan catatan bank atau alasannya, lalu setujui atau tolak.",
  },
  colleagueApproves: {
    en: "This awaits a second person. Nothing changes in the books until a colleague approves it.",
    id: "Instruksi ini menunggu orang kedua. Pembukuan tidak berubah sampai seorang rekan menyetujuinya.",
  },
  transferRefund: {
    en: "This refund is in the books, but no money moves by itself. Transfer {{amount}} to the company, then record it here.",
    id: "Pengembalian ini sudah dibukukan, tetapi uangnya tidak terkirim otomatis. Transfer {{amount}} ke perusahaan, lalu catat di sini.",
  },
  recordTransfer: { en: "Record transfer", id: "Catat transfer" },
  recordTransferHint: {
    en: "Do this as soon as you have sent it, so that nobody sends it again.",
    id: "Catat segera setelah Anda mengirimnya, agar tidak dikirim dua kali.",
  },
  nothingPosted: {
    en: "Declined, so nothing was posted",
    id: "Ditolak, sehingga tidak ada yang dibukukan",
  },
  approve: { en: "Approve", id: "Setujui" },
  approveQuestion: {
    en: "Approve {{reference}}?",
    id: "Setujui {{reference}}?",
  },
  approveEffect: {
    en: "It is posted at once, and only a correction can undo it.",
    id: "Instruksi langsung dibukukan, dan hanya dapat dibatalkan dengan koreksi.",
  },
  decline: { en: "Decline", id: "Tolak" },
  declineQuestion: { en: "Decline {{reference}}?", id: "Tolak {{reference}}?" },
  declineEffect: {
    en: "Nothing is posted. If it holds a mistake, it can be entered again.",
    id: "Tidak ada yang dibukukan. Jika ada kekeliruan, instruksi dapat dicatat ulang.",
  },
  declineHint: {
    en: "Only staff can read it.",
    id: "Hanya dapat dibaca staf.",
  },
  "posted.done": {
    en: "{{reference}} is posted.",
    id: "{{reference}} dibukukan.",
  },
  "declined.done": {
    en: "{{reference}} is declined.",
    id: "{{reference}} ditolak.",
  },
});
