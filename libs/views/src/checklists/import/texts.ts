import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("checklist-import", {
  title: { en: "Import a checklist", id: "Impor checklist" },
  intro: {
    en: "Put one test on each row, with its group, code and objectives if it has them. One language is enough.",
    id: "Tulis satu pengujian per baris, beserta kelompok, kode, dan tujuannya jika ada. Satu bahasa sudah cukup.",
  },
  template: { en: "checklist-template.xlsx", id: "templat-checklist.xlsx" },
  name: { en: "Checklist name", id: "Nama checklist" },
  import_one: { en: "Import 1 item", id: "Impor 1 butir" },
  import_other: { en: "Import {{count}} items", id: "Impor {{count}} butir" },
  imported: { en: "Checklist imported", id: "Checklist diimpor" },
  hasProblems: {
    en: "Nothing is imported while a row has a problem. Correct the file, or the choice of columns.",
    id: "Tidak ada yang diimpor selama masih ada baris bermasalah. Perbaiki berkasnya atau pilihan kolomnya.",
  },
  tooLong: {
    en: "A checklist holds at most {{items}} items in {{groups}} groups. Split this file.",
    id: "Satu checklist memuat maksimal {{items}} butir dalam {{groups}} kelompok. Pecah berkas ini.",
  },
  problems: { en: "Problems", id: "Bermasalah" },
  items: { en: "Items", id: "Butir" },
  repeats: { en: "Repeats", id: "Berulang" },
  test: { en: "Test", id: "Pengujian" },
  group: { en: "Group", id: "Kelompok" },
});
