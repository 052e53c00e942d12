import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("checklist-editor", {
  checklists: { en: "Checklists", id: "Checklist" },
  newTitle: { en: "New checklist", id: "Checklist baru" },
  subtitle: {
    en: "Changes reach new targets only. One language is enough: every reader then gets that one.",
    id: "Perubahan hanya berlaku untuk target baru. Satu bahasa sudah cukup: semua pembaca akan melihat bahasa itu.",
  },
  en: { en: "{{label}} in English", id: "{{label}} (bahasa Inggris)" },
  id: { en: "{{label}} in Indonesian", id: "{{label}} (bahasa Indonesia)" },
  name: { en: "Name", id: "Nama" },
  objectives: { en: "Objectives", id: "Tujuan" },
  objectivesHint: { en: "One a line.", id: "Satu per baris." },
  code: { en: "Code", id: "Kode" },
  group: { en: "Group", id: "Kelompok" },

  addGroup: { en: "Add group", id: "Tambah kelompok" },
  editGroup: { en: "Rename group", id: "Ganti nama kelompok" },
  addItem: { en: "Add item", id: "Tambah butir" },
  editItem: { en: "Edit item", id: "Ubah butir" },
  done: { en: "Done", id: "Selesai" },
  up: { en: "Move up", id: "Naikkan" },
  down: { en: "Move down", id: "Turunkan" },
  edit: { en: "Edit", id: "Ubah" },
  remove: { en: "Remove", id: "Hapus" },
  removeTitle: { en: "Remove “{{name}}”?", id: "Hapus “{{name}}”?" },
  removeHint: {
    en: "It goes, with all that it holds, when you save.",
    id: "Seluruh isinya ikut terhapus saat Anda menyimpan.",
  },

  count_one: { en: "1 item", id: "1 butir" },
  count_other: { en: "{{count}} items", id: "{{count}} butir" },
  unsaved: { en: "Not saved yet", id: "Belum disimpan" },
  save: { en: "Save checklist", id: "Simpan checklist" },
  saved: { en: "Checklist saved", id: "Checklist disimpan" },
  stale: {
    en: "Someone saved this checklist while you were editing. Duplicate it to keep your version, or reload to see theirs.",
    id: "Ada yang menyimpan checklist ini selagi Anda menyunting. Duplikasikan untuk menyimpan versi Anda, atau muat ulang untuk melihat versinya.",
  },
  duplicate: { en: "Duplicate", id: "Duplikasikan" },
  duplicated: {
    en: "This is now the copy",
    id: "Anda kini membuka salinannya",
  },
  delete: { en: "Delete", id: "Hapus" },
  deleteTitle: { en: "Delete “{{name}}”?", id: "Hapus “{{name}}”?" },
  deleteHint: {
    en: "Targets that have it keep their copy. This cannot be undone.",
    id: "Target yang memakainya tetap menyimpan salinannya. Tindakan ini tidak dapat dibatalkan.",
  },
  deleted: { en: "Checklist deleted", id: "Checklist dihapus" },
});
