import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("engagement-team", {
  team: { en: "Team", id: "Tim" },
  guardian: { en: "Guardian", id: "Guardian" },
  status: { en: "Status", id: "Status" },
  actions: { en: "Actions", id: "Tindakan" },
  empty: { en: "Nobody is on the team", id: "Belum ada anggota tim" },
  emptyHint: {
    en: "Ronda's staff assign guardians once the assessment is agreed.",
    id: "Staf Ronda menugaskan guardian setelah asesmen disepakati.",
  },

  fee: { en: "Fee", id: "Honor" },
  tax: { en: "Tax withheld ({{rate}}%)", id: "Pajak dipotong ({{rate}}%)" },
  net: { en: "After tax", id: "Setelah pajak" },
  yourFee: { en: "Your fee", id: "Honor Anda" },
  yourFeeHint: {
    en: "It goes into your wallet when staff complete the assessment. Findings earn points, and no bounty.",
    id: "Honor masuk ke dompet Anda saat staf menyelesaikan asesmen. Temuan mendapat poin, tanpa imbalan tambahan.",
  },
  completed: {
    en: "It has been paid into your wallet, less any tax.",
    id: "Honor sudah dibayarkan ke dompet Anda, setelah dipotong pajak jika ada.",
  },
  cancelled: {
    en: "The assessment was called off, so it is not paid.",
    id: "Asesmen dibatalkan, sehingga honor tidak dibayarkan.",
  },
  schedule: { en: "Schedule", id: "Jadwal" },
  wallet: { en: "Open wallet", id: "Buka dompet" },

  add: { en: "Add to team", id: "Tambah ke tim" },
  assign: { en: "Assign guardians", id: "Tugaskan guardian" },
  full: {
    en: "A team has at most {{most}} guardians, counting unanswered offers.",
    id: "Satu tim terdiri atas paling banyak {{most}} guardian, termasuk tawaran yang belum dijawab.",
  },
  feeEach: { en: "Fee for each guardian", id: "Honor tiap guardian" },
  feeHint: {
    en: "Before tax. The company never sees it.",
    id: "Sebelum pajak. Perusahaan tidak dapat melihatnya.",
  },
  netHint: {
    en: "{{amount}} after tax. The company never sees it.",
    id: "{{amount}} setelah pajak. Perusahaan tidak dapat melihatnya.",
  },
  offer: { en: "Offer the work", id: "Tawarkan pekerjaan" },
  offered_one: {
    en: "Offered to {{count}} guardian",
    id: "Ditawarkan kepada {{count}} guardian",
  },
  offered_other: {
    en: "Offered to {{count}} guardians",
    id: "Ditawarkan kepada {{count}} guardian",
  },

  changeFee: { en: "Change fee", id: "Ubah honor" },
  offerAgain: { en: "Offer again", id: "Tawarkan lagi" },
  feeTitle: { en: "Fee for {{name}}", id: "Honor untuk {{name}}" },
  changeHint: {
    en: "A higher fee applies at once. A lower one is a new offer, and they cannot work until they accept it.",
    id: "Honor yang lebih tinggi langsung berlaku. Honor yang lebih rendah menjadi tawaran baru, dan ia tidak dapat bekerja sebelum menerimanya.",
  },
  offerHint: {
    en: "They are told of the offer, and can accept or reject it.",
    id: "Ia akan diberi tahu, lalu dapat menerima atau menolak tawaran ini.",
  },
  feeSaved: { en: "Fee saved", id: "Honor disimpan" },

  withdraw: { en: "Withdraw", id: "Tarik" },
  withdrawTitle: {
    en: "Withdraw the offer to {{name}}?",
    id: "Tarik tawaran untuk {{name}}?",
  },
  withdrawHint: {
    en: "They will no longer see this assessment, unless it is offered again.",
    id: "Ia tidak akan melihat asesmen ini lagi, kecuali ditawari kembali.",
  },
  withdrawDone: { en: "Offer withdrawn", id: "Tawaran ditarik" },
  remove: { en: "Remove", id: "Keluarkan" },
  removeTitle: {
    en: "Remove {{name}} from the team?",
    id: "Keluarkan {{name}} dari tim?",
  },
  removeHint: {
    en: "They are paid no fee, and lose the assessment and its test credentials at once. Their findings stay.",
    id: "Ia tidak mendapat honor, dan aksesnya ke asesmen serta kredensial uji langsung berakhir. Temuannya tetap ada.",
  },
  removeDone: { en: "{{name}} was removed", id: "{{name}} dikeluarkan" },
});
