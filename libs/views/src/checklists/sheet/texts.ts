import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("checklist-sheet", {
  select: { en: "Select: {{name}}", id: "Pilih: {{name}}" },
  statusOf: { en: "Status: {{name}}", id: "Status: {{name}}" },
  addNote: { en: "Add note", id: "Tambah catatan" },
  editNote: { en: "Edit note", id: "Ubah catatan" },
  startFinding: { en: "Start a finding", id: "Buat temuan" },
  continueDraft: { en: "Continue the draft", id: "Lanjutkan draf" },

  note: { en: "Note", id: "Catatan" },
  noteHint: {
    en: "The company reads this, and the report prints it. Leave out passwords and tokens.",
    id: "Catatan ini dibaca perusahaan dan tercetak di laporan. Jangan cantumkan kata sandi atau token.",
  },
  saveNote: { en: "Save note", id: "Simpan catatan" },
  theirNote: {
    en: "Someone saved this note while you were writing:",
    id: "Ada yang menyimpan catatan ini selagi Anda menulis:",
  },
  keepBoth: { en: "Keep both", id: "Gabungkan" },
  overwrite: { en: "Replace their note", id: "Timpa catatannya" },

  selected: { en: "{{count}} selected", id: "{{count}} dipilih" },
  markAs: { en: "Mark the selected items", id: "Tandai butir yang dipilih" },
  clear: { en: "Clear", id: "Batal pilih" },
  remarkTitle: { en: "Change earlier marks?", id: "Ubah tanda sebelumnya?" },
  remark_one: {
    en: "One of these items has another result, which will become {{status}}.",
    id: "Satu dari butir ini sudah punya hasil lain, yang akan menjadi {{status}}.",
  },
  remark_other: {
    en: "{{count}} of these items have another result, which will become {{status}}.",
    id: "{{count}} dari butir ini sudah punya hasil lain, yang akan menjadi {{status}}.",
  },
  remarkConfirm: { en: "Change marks", id: "Ubah tanda" },

  next: { en: "Go to next to do", id: "Ke butir yang belum diuji" },
  keys: { en: "On an item:", id: "Pada butir:" },
  move: { en: "Move", id: "Pindah" },
  pick: { en: "Select", id: "Pilih" },
});
