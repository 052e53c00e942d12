import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("search", {
  search: { en: "Search", id: "Cari" },
  placeholder: {
    en: "Page, name or reference",
    id: "Halaman, nama, atau nomor referensi",
  },
  close: { en: "Close search", id: "Tutup pencarian" },
  results: { en: "Results", id: "Hasil" },
  pages: { en: "Pages", id: "Halaman" },
  referenced: { en: "By reference", id: "Sesuai nomor referensi" },
  seeAll: { en: "See all in {{list}}", id: "Lihat semua di {{list}}" },
  searching: { en: "Searching…", id: "Mencari…" },
  shown_one: {
    en: "{{count}} result shown",
    id: "{{count}} hasil ditampilkan",
  },
  shown_other: {
    en: "{{count}} results shown",
    id: "{{count}} hasil ditampilkan",
  },
  nothing: { en: "Nothing found", id: "Tidak ada hasil" },
  nothingHint: {
    en: "Try fewer words, or paste a whole reference.",
    id: "Coba kurangi kata, atau tempel nomor referensi lengkap.",
  },
  tooShort: {
    en: "Type at least {{min}} characters to search records.",
    id: "Ketik minimal {{min}} karakter untuk mencari data.",
  },
  tooLong: {
    en: "Too long: search for at most {{max}} characters.",
    id: "Terlalu panjang: cari paling banyak {{max}} karakter.",
  },
  failed: {
    en: "Records could not be searched",
    id: "Data tidak dapat dicari",
  },
  keys: {
    en: "↑ ↓ to choose · Enter to open · Esc to close",
    id: "↑ ↓ untuk memilih · Enter untuk membuka · Esc untuk menutup",
  },
});
