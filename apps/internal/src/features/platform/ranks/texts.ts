import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("platform-ranks", {
  subtitle: {
    en: "The ladder that guardians climb with their points.",
    id: "Jenjang yang didaki guardian dengan poinnya.",
  },
  ranks: { en: "Ranks", id: "Peringkat" },
  rule: {
    en: "A guardian holds the highest rank that their points reach.",
    id: "Guardian menyandang peringkat tertinggi yang dicapai poinnya.",
  },
  editRule: {
    en: "Use whole points, and start one rank at 0. A change applies to every guardian at once, and alters nobody's points.",
    id: "Gunakan poin bulat, dan mulai satu peringkat dari 0. Perubahan langsung berlaku bagi semua guardian, tanpa mengubah poinnya.",
  },
  name: { en: "Name", id: "Nama" },
  rank: { en: "Rank {{place}}", id: "Peringkat {{place}}" },
  from: { en: "From points", id: "Mulai poin" },
  guardians: { en: "Guardians", id: "Guardian" },
  edit: { en: "Edit ranks", id: "Ubah peringkat" },
  add: { en: "Add a rank", id: "Tambah peringkat" },
  full: {
    en: "There can be {{max}} ranks at most.",
    id: "Jumlah peringkat maksimal {{max}}.",
  },
  remove: { en: "Remove rank {{place}}", id: "Hapus peringkat {{place}}" },
  cancel: { en: "Cancel", id: "Batal" },
  save: { en: "Save ranks", id: "Simpan peringkat" },
  saved: { en: "Ranks saved.", id: "Peringkat disimpan." },
});
