import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("finding-actions", {
  actions: { en: "Actions", id: "Tindakan" },
  reason: { en: "Reason", id: "Alasan" },
  note: { en: "Note (optional)", id: "Catatan (opsional)" },
  shared: {
    en: "Shown in the timeline, to the reporter too.",
    id: "Tampil di linimasa, termasuk bagi pelapor.",
  },
  ifLowered: {
    en: "Reason (if you lower the score)",
    id: "Alasan (jika skor diturunkan)",
  },
  changeScore: { en: "Change the score", id: "Ubah skor" },
  preview: { en: "Reward at this score", id: "Imbalan pada skor ini" },
  unfinished: {
    en: "Finish the vector to see the reward.",
    id: "Lengkapi vektor untuk melihat imbalannya.",
  },
  difference: { en: "Difference:", id: "Selisih:" },
  conflict: {
    en: "Someone else acted on this finding first",
    id: "Orang lain lebih dulu menindak temuan ini",
  },
  conflictHint: {
    en: "Your change was not made. The page now shows the latest state.",
    id: "Perubahan Anda tidak disimpan. Halaman ini kini menampilkan keadaan terbaru.",
  },
  unsent: { en: "What you wrote:", id: "Yang Anda tulis:" },
  dismiss: { en: "Dismiss", id: "Tutup" },
  edit: { en: "Edit", id: "Ubah" },
  delete: { en: "Delete", id: "Hapus" },
  deleteQuestion: { en: "Delete this draft?", id: "Hapus draf ini?" },
  deleteEffect: {
    en: "It cannot be brought back.",
    id: "Draf yang dihapus tidak dapat dipulihkan.",
  },
  deleted: { en: "Draft deleted", id: "Draf dihapus" },
});
