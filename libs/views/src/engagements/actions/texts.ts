import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("engagement-actions", {
  edit: { en: "Edit", id: "Ubah" },
  send_quote: { en: "Send quote", id: "Kirim penawaran" },
  reviseQuote: { en: "Revise quote", id: "Revisi penawaran" },
  accept_quote: { en: "Review quote", id: "Tinjau penawaran" },
  assign: { en: "Assign guardians", id: "Tugaskan guardian" },

  complete: { en: "Complete assessment", id: "Selesaikan asesmen" },
  completeTitle: {
    en: "Complete this assessment?",
    id: "Selesaikan asesmen ini?",
  },
  completeHint: {
    en: "It closes for good, and these fees go into the guardians' wallets at once. Findings under way, and retests, carry on.",
    id: "Asesmen ditutup selamanya, dan honor berikut langsung masuk ke dompet guardian. Temuan yang sudah masuk dan uji ulang tetap diproses.",
  },
  completeUnpaidHint: {
    en: "It closes for good. There is no fee to pay. Findings under way, and retests, carry on.",
    id: "Asesmen ditutup selamanya. Tidak ada honor yang perlu dibayar. Temuan yang sudah masuk dan uji ulang tetap diproses.",
  },
  completeAndPay: { en: "Complete and pay", id: "Selesaikan dan bayar" },
  tax: { en: "Tax withheld", id: "Pajak dipotong" },
  intoWallets: { en: "Into their wallets", id: "Masuk ke dompet" },
  secondPerson: {
    en: "You offered fees above the approval limit, so another admin has to complete it.",
    id: "Anda menawarkan honor di atas batas persetujuan, sehingga admin lain yang harus menyelesaikannya.",
  },
  unanswered_one: {
    en: "{{count}} offer is unanswered. Wait for it, or withdraw it, before completing.",
    id: "{{count}} tawaran belum dijawab. Tunggu jawabannya, atau tarik tawaran itu, sebelum menyelesaikan asesmen.",
  },
  unanswered_other: {
    en: "{{count}} offers are unanswered. Wait for them, or withdraw them, before completing.",
    id: "{{count}} tawaran belum dijawab. Tunggu jawabannya, atau tarik tawaran itu, sebelum menyelesaikan asesmen.",
  },
  unpaid: {
    en: "The company has yet to pay {{amount}} of invoice {{number}}.",
    id: "Perusahaan belum membayar {{amount}} dari faktur {{number}}.",
  },
  undecided_one: {
    en: "{{count}} finding is neither accepted nor rejected yet.",
    id: "{{count}} temuan belum diterima maupun ditolak.",
  },
  undecided_other: {
    en: "{{count}} findings are neither accepted nor rejected yet.",
    id: "{{count}} temuan belum diterima maupun ditolak.",
  },
  completed: { en: "Assessment completed", id: "Asesmen selesai" },

  cancel: { en: "Call off assessment", id: "Batalkan asesmen" },
  cancelTitle: { en: "Call off this assessment?", id: "Batalkan asesmen ini?" },
  cancelHint: {
    en: "It closes for good, and no guardian is paid.",
    id: "Asesmen ditutup selamanya, dan tidak ada guardian yang dibayar.",
  },
  daysReturn_one: {
    en: "The company gets back {{count}} day of credit.",
    id: "Kredit {{count}} hari dikembalikan kepada perusahaan.",
  },
  daysReturn_other: {
    en: "The company gets back {{count}} days of credit.",
    id: "Kredit {{count}} hari dikembalikan kepada perusahaan.",
  },
  moneyReturns: {
    en: "An unpaid invoice is cancelled, and what was paid goes to the company's funds.",
    id: "Faktur yang belum dibayar dibatalkan, dan yang sudah dibayar masuk ke dana perusahaan.",
  },
  reason: { en: "Reason", id: "Alasan" },
  reasonHint: {
    en: "The company reads it.",
    id: "Perusahaan dapat membacanya.",
  },
  cancelled: { en: "Assessment called off", id: "Asesmen dibatalkan" },
});
