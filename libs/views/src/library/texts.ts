import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("library", {
  library: { en: "Finding library", id: "Pustaka temuan" },
  writeUps: { en: "Write-ups", id: "Tulisan" },
  search: {
    en: "Search by title or weakness",
    id: "Cari judul atau kelemahan",
  },
  none: { en: "The library is empty", id: "Pustaka masih kosong" },
  noneHint: {
    en: "Write this finding in your own words.",
    id: "Tulis temuan ini dengan kata-kata Anda sendiri.",
  },
  language: { en: "Language of the write-up", id: "Bahasa tulisan" },
  en: { en: "English", id: "English" },
  id: { en: "Bahasa Indonesia", id: "Bahasa Indonesia" },
  content: { en: "Description", id: "Deskripsi" },
  impact: { en: "Impact", id: "Dampak" },
  remediation: { en: "Remediation", id: "Saran perbaikan" },
  cancel: { en: "Cancel", id: "Batal" },
  back: { en: "Back", id: "Kembali" },
  use: { en: "Use this write-up", id: "Gunakan tulisan ini" },
});
