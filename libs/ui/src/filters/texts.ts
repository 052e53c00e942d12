import { defineTexts } from "../texts";

export const useTexts = defineTexts("filters", {
  filters: { en: "Filters", id: "Filter" },
  apply: { en: "Apply", id: "Terapkan" },
  close: { en: "Close", id: "Tutup" },
  clear: { en: "Clear", id: "Hapus" },
  clearOne: { en: "Clear filter: {{label}}", id: "Hapus filter: {{label}}" },
  clearAll: { en: "Clear all", id: "Hapus semua" },
  clearSearch: { en: "Clear search", id: "Hapus pencarian" },
  selected: { en: "{{count}} selected", id: "{{count}} dipilih" },
  searchOptions: { en: "Search by name", id: "Cari berdasarkan nama" },
  noOptions: { en: "Nothing matches.", id: "Tidak ada yang cocok." },
  optionsFailed: {
    en: "The choices could not be loaded.",
    id: "Pilihan gagal dimuat.",
  },
  retry: { en: "Try again", id: "Coba lagi" },
  from: { en: "From", id: "Dari" },
  to: { en: "To", id: "Sampai" },
  lastWeek: { en: "Last week", id: "Seminggu terakhir" },
  lastMonth: { en: "Last month", id: "Sebulan terakhir" },
  incomplete: { en: "Choose both dates.", id: "Pilih kedua tanggal." },
  reversed: {
    en: "The end date is before the start date.",
    id: "Tanggal akhir lebih awal dari tanggal mulai.",
  },
  tooLong: {
    en: "The date range cannot be longer than {{days}} days",
    id: "Rentang tanggal maksimal tidak boleh melewati {{days}} hari",
  },
});
