import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("incident-tasks", {
  none: { en: "No tasks yet", id: "Belum ada tugas" },
  noneHint: {
    en: "Apply a playbook for a ready list, or add tasks one by one.",
    id: "Terapkan playbook untuk daftar siap pakai, atau tambahkan tugas satu per satu.",
  },
  progress: {
    en: "{{done}} of {{total}} done",
    id: "{{done}} dari {{total}} selesai",
  },
  applyPlaybook: { en: "Apply playbook", id: "Terapkan playbook" },
  applyEffect: {
    en: "Its tasks are copied into this incident, where you can change them.",
    id: "Tugas-tugasnya disalin ke insiden ini, dan dapat Anda ubah di sini.",
  },
  playbook: { en: "Playbook", id: "Playbook" },
  tasks_one: { en: "{{count}} task.", id: "{{count}} tugas." },
  tasks_other: { en: "{{count}} tasks.", id: "{{count}} tugas." },
  apply: { en: "Apply", id: "Terapkan" },
  addTask: { en: "Add task", id: "Tambah tugas" },
  editTask: { en: "Edit task", id: "Ubah tugas" },
  title: { en: "Task", id: "Tugas" },
  guidance: { en: "Guidance (optional)", id: "Panduan (opsional)" },
  phase: { en: "Phase", id: "Fase" },
  assignee: { en: "Assignee", id: "Penanggung jawab" },
  nobody: { en: "Nobody", id: "Belum ada" },
  dueAt: { en: "Due (optional)", id: "Tenggat (opsional)" },
  save: { en: "Save", id: "Simpan" },
  due: { en: "Due", id: "Tenggat" },
  overdue: { en: "Overdue", id: "Lewat tenggat" },
  doneBy: { en: "Done by {{name}}", id: "Diselesaikan oleh {{name}}" },
  note: { en: "Add a note", id: "Tambah catatan" },
  noteLabel: { en: "Note", id: "Catatan" },
  noteHint: {
    en: "What was done or found. It goes on the timeline.",
    id: "Apa yang dikerjakan atau ditemukan. Catatan ini masuk ke linimasa.",
  },
  markDone: { en: "Mark as done", id: "Tandai selesai" },
  edit: { en: "Edit", id: "Ubah" },
  remove: { en: "Remove", id: "Hapus" },
  removeTitle: { en: "Remove this task?", id: "Hapus tugas ini?" },
});
