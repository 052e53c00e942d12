import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("threat-map", {
  period: { en: "Period", id: "Periode" },
  today: { en: "Today", id: "Hari ini" },
  days: { en: "{{days}} days", id: "{{days}} hari" },
  category: { en: "Category", id: "Kategori" },
  allCategories: { en: "All categories", id: "Semua kategori" },
  demo: { en: "Demo data", id: "Data demo" },
  updated: { en: "Updated", id: "Diperbarui" },
  stale: {
    en: "Cannot refresh. Last updated",
    id: "Gagal memperbarui. Terakhir diperbarui",
  },
  map: {
    en: "World map of where events came from. The table has the same figures.",
    id: "Peta dunia asal kejadian. Angka yang sama ada di tabel.",
  },
  table: { en: "Events by country", id: "Kejadian per negara" },
  country: { en: "Country", id: "Negara" },
  events: { en: "Events", id: "Kejadian" },
  share: { en: "Share", id: "Porsi" },
  topCategory: { en: "Top category", id: "Kategori terbanyak" },
  total: { en: "Total", id: "Total" },
  showAll: {
    en: "Show all {{count}} countries",
    id: "Tampilkan semua {{count}} negara",
  },
  showFewer: { en: "Show fewer", id: "Tampilkan lebih sedikit" },
  noneOfCategory: {
    en: "Nothing to show in this category",
    id: "Tidak ada yang dapat ditampilkan di kategori ini",
  },
  noneOfCategoryHint: {
    en: "Choose another category, or a longer period.",
    id: "Pilih kategori lain, atau periode yang lebih panjang.",
  },
  registered: {
    en: "A country is where an address is registered, which may not be where the attacker is.",
    id: "Negara adalah tempat alamat IP terdaftar, belum tentu tempat penyerang berada.",
  },
  addressData: { en: "Address data:", id: "Data alamat:" },
  outlines: {
    en: "Outlines: Natural Earth.",
    id: "Peta dasar: Natural Earth.",
  },
});
