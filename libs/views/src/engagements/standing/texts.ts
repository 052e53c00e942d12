import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("engagement-standing", {
  standing: { en: "Where it stands", id: "Tahap asesmen" },
  steps: { en: "Stages", id: "Tahapan" },
  stepQuote: { en: "Quote", id: "Penawaran" },
  stepApproval: { en: "Approval", id: "Persetujuan" },
  stepTesting: { en: "Testing", id: "Pengujian" },
  stepMapping: { en: "Mapping", id: "Pemetaan" },
  yourTurn: { en: "Your turn", id: "Giliran Anda" },
  turn_company: { en: "The company's turn", id: "Giliran perusahaan" },
  turn_internal: { en: "An admin's turn", id: "Giliran admin Ronda" },
  turn_guardian: { en: "The guardians' turn", id: "Giliran guardian" },
  finishDraft: { en: "Finish the draft", id: "Lengkapi draf" },
  price: {
    en: "{{amount}} with PPN, valid until",
    id: "{{amount}} termasuk PPN, berlaku sampai",
  },
  unpaid: {
    en: "{{amount}} is unpaid on invoice",
    id: "{{amount}} belum dibayar pada faktur",
  },

  draft: { en: "This is a draft", id: "Asesmen ini masih draf" },
  draftHint: {
    en: "Nothing starts, and nothing is charged, until it is submitted and agreed.",
    id: "Pekerjaan belum dimulai dan belum ada biaya sampai asesmen diajukan dan disepakati.",
  },
  sentBack: { en: "Staff sent it back", id: "Staf mengembalikan asesmen ini" },
  sentBackHint: {
    en: "Once it is edited, it can be submitted again.",
    id: "Setelah diubah, asesmen dapat diajukan lagi.",
  },
  awaitingQuote: { en: "Waiting for a quote", id: "Menunggu penawaran" },
  awaitingQuoteHint: {
    en: "Ronda's staff check the targets and the schedule, and send the final price.",
    id: "Staf Ronda memeriksa target dan jadwalnya, lalu mengirim harga akhir.",
  },
  quoted: { en: "The quote is ready", id: "Penawaran sudah siap" },
  quotedHint: {
    en: "A member who manages the company's billing accepts it. That issues the invoice and starts the work.",
    id: "Anggota yang mengelola penagihan perusahaan dapat menerimanya. Faktur lalu diterbitkan dan pekerjaan dimulai.",
  },
  expired: { en: "The quote has expired", id: "Penawaran sudah kedaluwarsa" },
  expiredHint: {
    en: "It can no longer be accepted. Ronda's staff can send a new one.",
    id: "Penawaran ini tidak dapat diterima lagi. Staf Ronda dapat mengirim yang baru.",
  },
  awaitingApproval: { en: "Waiting for approval", id: "Menunggu persetujuan" },
  awaitingApprovalHint: {
    en: "Approval uses {{days}} of the company's {{balance}} days of credit.",
    id: "Persetujuan memakai {{days}} dari {{balance}} hari kredit perusahaan.",
  },
  shortOfCredit: { en: "Not enough credit", id: "Kredit tidak cukup" },
  shortOfCreditHint: {
    en: "Days needed: {{days}}. Days of credit: {{balance}}. It can go ahead once Ronda's staff grant more.",
    id: "Diperlukan {{days}} hari, sedangkan kredit tersisa {{balance}} hari. Asesmen dapat dilanjutkan setelah staf Ronda menambah kredit.",
  },
  unstaffed: { en: "A team is being put together", id: "Tim sedang disiapkan" },
  unstaffedHint: {
    en: "Ronda's staff offer the work to guardians, who join once they accept.",
    id: "Staf Ronda menawarkan pekerjaan ini kepada guardian, yang bergabung setelah menerimanya.",
  },
  offered: {
    en: "The work has been offered",
    id: "Pekerjaan sudah ditawarkan",
  },
  offeredHint: {
    en: "It begins once a guardian accepts.",
    id: "Pekerjaan dimulai setelah ada guardian yang menerimanya.",
  },
  testing: { en: "The team is at work", id: "Tim sedang bekerja" },
  testingHint: {
    en: "Results arrive as they are checked. Ronda's staff complete it when the work is done.",
    id: "Hasil masuk setelah diperiksa. Staf Ronda menyelesaikan asesmen setelah pekerjaan tuntas.",
  },
  overdue: { en: "The end date has passed", id: "Tanggal selesai sudah lewat" },
  overdueHint: {
    en: "Ronda's staff complete it, or move the date. Until then the team can still report.",
    id: "Staf Ronda akan menyelesaikannya atau menggeser tanggalnya. Sampai saat itu tim masih dapat melapor.",
  },
  held: { en: "On hold", id: "Sedang ditangguhkan" },
  heldHint: {
    en: "The team can report nothing until it is resumed.",
    id: "Tim tidak dapat melapor sampai asesmen dilanjutkan.",
  },
  heldByStaff: {
    en: "Staff put it on hold",
    id: "Staf menangguhkan asesmen ini",
  },
  heldByStaffHint: {
    en: "The team can report nothing, and only staff can resume it.",
    id: "Tim tidak dapat melapor, dan hanya staf yang dapat melanjutkannya.",
  },
  completed: { en: "The work is done", id: "Pekerjaan sudah selesai" },
  completedHint: {
    en: "It takes no new reports. Findings under way, and their retests, carry on.",
    id: "Laporan baru tidak diterima. Temuan yang sudah masuk dan uji ulangnya tetap diproses.",
  },
  cancelled: { en: "It was called off", id: "Asesmen dibatalkan" },
  cancelledHint: {
    en: "Its days of credit, or what was paid for it, went back to the company.",
    id: "Hari kredit atau pembayarannya sudah dikembalikan kepada perusahaan.",
  },
});
