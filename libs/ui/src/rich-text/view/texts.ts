import { defineTexts } from "../../texts";

export const useTexts = defineTexts("rich-text", {
  code: { en: "Code", id: "Kode" },
  table: { en: "Table", id: "Tabel" },
  longText: { en: "Long text", id: "Teks panjang" },
  copy: { en: "Copy", id: "Salin" },
  copied: { en: "Copied", id: "Tersalin" },
  copyFailed: {
    en: "Select the text to copy it",
    id: "Pilih teksnya untuk menyalin",
  },
  characters: { en: "{{amount}} characters", id: "{{amount}} karakter" },
  showMore: {
    en: "Show more ({{amount}} left)",
    id: "Tampilkan lagi ({{amount}} tersisa)",
  },
});
