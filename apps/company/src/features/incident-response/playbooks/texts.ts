import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("playbooks", {
  playbooks: { en: "Playbooks", id: "Playbook" },
  about: {
    en: "Ready lists of tasks for a kind of incident. Editing one never changes an incident that already has it.",
    id: "Daftar tugas siap pakai untuk tiap jenis insiden. Perubahan tidak memengaruhi insiden yang sudah memakainya.",
  },
  new: { en: "New playbook", id: "Playbook baru" },
  shipped: { en: "Built in", id: "Bawaan" },
  edited: { en: "Built in, edited", id: "Bawaan, diubah" },
  own: { en: "Your own", id: "Buatan sendiri" },
  tasks_one: { en: "{{count}} task", id: "{{count}} tugas" },
  tasks_other: { en: "{{count}} tasks", id: "{{count}} tugas" },
  edit: { en: "Edit", id: "Ubah" },
  editing: { en: "Edit playbook", id: "Ubah playbook" },
  translationHint: {
    en: "What you change reads the same in both languages. The rest stays translated.",
    id: "Teks yang Anda ubah tampil sama di kedua bahasa. Selebihnya tetap diterjemahkan.",
  },
  reset: { en: "Reset", id: "Kembalikan" },
  resetTitle: { en: "Reset {{name}}?", id: "Kembalikan {{name}} ke bawaan?" },
  resetEffect: {
    en: "Your edits are lost, and it is again as it came. Incidents keep their tasks.",
    id: "Perubahan Anda hilang dan playbook kembali seperti semula. Tugas di insiden tidak berubah.",
  },
  resetDone: { en: "Playbook reset", id: "Playbook dikembalikan ke bawaan" },
  delete: { en: "Delete", id: "Hapus" },
  deleteTitle: { en: "Delete {{name}}?", id: "Hapus {{name}}?" },
  deleteEffect: {
    en: "It can no longer be applied. Incidents keep their tasks.",
    id: "Playbook tidak bisa diterapkan lagi. Tugas di insiden tidak berubah.",
  },
  deleteDone: { en: "Playbook deleted", id: "Playbook dihapus" },
  name: { en: "Name", id: "Nama" },
  description: {
    en: "When to use it (optional)",
    id: "Kapan dipakai (opsional)",
  },
  task: { en: "Task {{number}}", id: "Tugas {{number}}" },
  guidance: { en: "Guidance (optional)", id: "Panduan (opsional)" },
  addTask: { en: "Add task", id: "Tambah tugas" },
  up: { en: "Move up", id: "Naikkan" },
  down: { en: "Move down", id: "Turunkan" },
  remove: { en: "Remove", id: "Hapus" },
  moved: {
    en: "Now task {{number}}, under {{phase}}.",
    id: "Kini tugas {{number}}, di fase {{phase}}.",
  },
  save: { en: "Save", id: "Simpan" },
  saved: { en: "Playbook saved", id: "Playbook disimpan" },
});
