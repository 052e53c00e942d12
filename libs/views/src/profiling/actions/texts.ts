import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("profiling-actions", {
  edit: { en: "Edit", id: "Ubah" },
  withdraw: { en: "Withdraw", id: "Tarik" },
  accept: { en: "Accept", id: "Terima" },
  set_risk: { en: "Change risk", id: "Ubah risiko" },
  reject: { en: "Reject", id: "Tolak" },
  add_asset: { en: "Add to assets", id: "Jadikan aset" },

  editing: { en: "Edit entry", id: "Ubah entri" },
  save: { en: "Save", id: "Simpan" },
  saved: { en: "Entry saved", id: "Entri disimpan" },
  withdrawing: { en: "Withdraw {{value}}?", id: "Tarik {{value}}?" },
  withdrawingHint: {
    en: "The entry is erased. You can report it again later.",
    id: "Entri akan dihapus. Anda dapat melaporkannya lagi nanti.",
  },
  withdrawn: { en: "Entry withdrawn", id: "Entri ditarik" },

  set_riskTitle_one: { en: "Change the risk", id: "Ubah risiko" },
  set_riskTitle_other: {
    en: "Change the risk of {{count}} entries",
    id: "Ubah risiko {{count}} entri",
  },
  rejectTitle_one: { en: "Reject this entry?", id: "Tolak entri ini?" },
  rejectTitle_other: {
    en: "Reject {{count}} entries?",
    id: "Tolak {{count}} entri?",
  },
  risk: { en: "Risk", id: "Risiko" },
  reason: { en: "Reason", id: "Alasan" },
  reasonHint: {
    en: "The team reads it, and the company does not. A rejection is final, but the team can report the entry again.",
    id: "Dibaca oleh tim, tidak oleh perusahaan. Penolakan bersifat final, tetapi tim dapat melaporkan entri itu lagi.",
  },
  acceptDone_one: { en: "Entry accepted", id: "Entri diterima" },
  acceptDone_other: {
    en: "{{count}} entries accepted",
    id: "{{count}} entri diterima",
  },
  set_riskDone: { en: "Risk changed", id: "Risiko diubah" },
  rejectDone_one: { en: "Entry rejected", id: "Entri ditolak" },
  rejectDone_other: {
    en: "{{count}} entries rejected",
    id: "{{count}} entri ditolak",
  },
  added_one: { en: "1 asset added", id: "1 aset ditambahkan" },
  added_other: {
    en: "{{count}} assets added",
    id: "{{count}} aset ditambahkan",
  },
});
