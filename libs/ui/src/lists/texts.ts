import { defineTexts } from "../texts";

export const useTexts = defineTexts("lists", {
  displaying: {
    en: "Displaying {{first}} - {{last}} of {{total}} data",
    id: "Menampilkan {{first}} - {{last}} dari {{total}} data",
  },
  pageSize: { en: "Rows per page", id: "Baris per halaman" },
  perPage: { en: "{{size}} / page", id: "{{size}} / halaman" },
  pages: { en: "Pages", id: "Halaman" },
  page: { en: "Page {{page}}", id: "Halaman {{page}}" },
  previous: { en: "Previous page", id: "Halaman sebelumnya" },
  next: { en: "Next page", id: "Halaman berikutnya" },
  sortBy: { en: "Sort by {{label}}", id: "Urutkan menurut {{label}}" },
  ascending: { en: "Ascending", id: "Menaik" },
  descending: { en: "Descending", id: "Menurun" },
  noMatch: { en: "Nothing matches", id: "Tidak ada yang cocok" },
  noMatchHint: {
    en: "Try other words, or take off a filter.",
    id: "Coba kata kunci lain atau kurangi filter.",
  },
  widen: { en: "Clear search and filters", id: "Hapus pencarian dan filter" },
  selection: { en: "Selection", id: "Pilihan" },
  tickPage: { en: "Select all on this page", id: "Pilih semua di halaman ini" },
  ticked: { en: "{{amount}} selected", id: "{{amount}} dipilih" },
  close: { en: "Close", id: "Tutup" },
});
