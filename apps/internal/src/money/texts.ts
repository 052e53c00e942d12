import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("money", {
  company: { en: "Company", id: "Perusahaan" },
  guardian: { en: "Guardian", id: "Guardian" },
  program: { en: "Program", id: "Program" },
  holder: { en: "Company or guardian", id: "Perusahaan atau guardian" },
  searchByName: { en: "Search by name", id: "Cari berdasarkan nama" },
  searching: { en: "Searching…", id: "Mencari…" },
  noMatch: { en: "No name matches", id: "Tidak ada nama yang cocok" },
  clearChoice: { en: "Clear the choice", id: "Hapus pilihan" },
  showChoices: { en: "Show the choices", id: "Tampilkan pilihan" },
  hideChoices: { en: "Hide the choices", id: "Sembunyikan pilihan" },
  amount: { en: "Amount", id: "Jumlah" },
  reason: { en: "Reason", id: "Alasan" },
  "reasonHint.company": {
    en: "The company reads it in its statement.",
    id: "Akan dibaca perusahaan di laporan dananya.",
  },
  "reasonHint.guardian": {
    en: "The guardian reads it in their wallet.",
    id: "Akan dibaca guardian di dompetnya.",
  },
  "balance.company": { en: "Available now", id: "Dana tersedia saat ini" },
  "balance.guardian": { en: "In the wallet now", id: "Saldo dompet saat ini" },
  afterwards: { en: "Afterwards", id: "Setelahnya" },
  afterDebt: {
    en: "Afterwards, if they have no debt",
    id: "Setelahnya, jika tidak ada utang",
  },
  notEnough: { en: "Not enough", id: "Tidak cukup" },
  needsSecond: {
    en: "Above {{limit}}, a second person must approve. Nothing changes until then.",
    id: "Di atas {{limit}}, diperlukan persetujuan orang kedua. Tidak ada yang berubah sampai saat itu.",
  },
  posted: { en: "{{reference}} is posted.", id: "{{reference}} dibukukan." },
  pending: {
    en: "{{reference}} now awaits a second person.",
    id: "{{reference}} kini menunggu persetujuan orang kedua.",
  },
  refund: { en: "Refund funds", id: "Kembalikan dana" },
  refundOf: { en: "Refund {{name}}", id: "Kembalikan dana {{name}}" },
  postRefund: { en: "Record refund", id: "Catat pengembalian" },
  refundEffect: {
    en: "This takes funds that are in no program's budget off the books. Make the bank transfer once the refund is posted.",
    id: "Dana yang tidak ada di anggaran program mana pun dikeluarkan dari pembukuan. Lakukan transfer bank setelah pengembalian ini dibukukan.",
  },
  correct: { en: "Correct a balance", id: "Koreksi saldo" },
  correctOf: {
    en: "Correct the balance of {{name}}",
    id: "Koreksi saldo {{name}}",
  },
  correctEffect: {
    en: "A correction is a new entry in the ledger. Earlier entries stay as they are.",
    id: "Koreksi dicatat sebagai entri baru di buku besar. Entri sebelumnya tidak berubah.",
  },
  postCorrection: { en: "Record correction", id: "Catat koreksi" },
  direction: { en: "Direction", id: "Arah" },
  credit: { en: "Add to the balance", id: "Tambah saldo" },
  "credit.hint": {
    en: "They have less than they should.",
    id: "Saldonya kurang dari yang seharusnya.",
  },
  debit: { en: "Take from the balance", id: "Kurangi saldo" },
  "debit.hint": {
    en: "They have more than they should.",
    id: "Saldonya lebih dari yang seharusnya.",
  },
  "source.credit": { en: "Where it comes from", id: "Asal uang" },
  "source.debit": { en: "Where it goes", id: "Tujuan uang" },
  bank: { en: "The bank", id: "Bank" },
  "bank.credit": {
    en: "The bank holds more than the books say. For an invoice's payment, correct it on the invoice instead, so that its PPN follows.",
    id: "Uang di bank lebih banyak daripada di pembukuan. Untuk pembayaran faktur, koreksi di fakturnya agar PPN ikut terkoreksi.",
  },
  "bank.debit": {
    en: "The bank holds less than the books say. For an invoice's payment, correct it on the invoice instead, so that its PPN follows.",
    id: "Uang di bank lebih sedikit daripada di pembukuan. Untuk pembayaran faktur, koreksi di fakturnya agar PPN ikut terkoreksi.",
  },
  platform: { en: "The platform", id: "Platform" },
  "platform.credit": {
    en: "The platform bears the amount, as for goodwill. The cash is unchanged.",
    id: "Platform menanggung jumlah ini, misalnya sebagai kompensasi. Kas tidak berubah.",
  },
  "platform.debit": {
    en: "The platform keeps the amount. The cash is unchanged.",
    id: "Jumlah ini menjadi milik platform. Kas tidak berubah.",
  },
  noBilling: {
    en: "Companies cannot top up yet",
    id: "Perusahaan belum dapat mengisi saldo",
  },
  noBillingHint: {
    en: "An invoice needs your legal name and transfer instructions.",
    id: "Faktur harus memuat nama resmi dan petunjuk transfer.",
  },
  setUpBilling: { en: "Set up invoices", id: "Siapkan faktur" },
  askForBilling: {
    en: "Ask an admin to enter them.",
    id: "Minta admin untuk mengisinya.",
  },
});
