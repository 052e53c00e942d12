import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("asset-picker", {
  title: { en: "Choose from the inventory", id: "Pilih dari inventaris" },
  search: { en: "Search assets", id: "Cari aset" },
  assets: { en: "Assets", id: "Aset" },
  asset: { en: "Asset", id: "Aset" },
  criticality: { en: "Criticality", id: "Tingkat kekritisan" },
  wholePage: { en: "All on this page", id: "Semua di halaman ini" },
  listed: { en: "Already listed", id: "Sudah tercantum" },
  empty: { en: "The inventory is empty", id: "Inventaris masih kosong" },
  emptyHint: {
    en: "Whatever you put in scope is added to it when you save.",
    id: "Aset yang Anda masukkan ke cakupan akan ditambahkan saat disimpan.",
  },
  tooMany: {
    en: "A program takes at most {{most}} assets in scope. Choose {{extra}} fewer.",
    id: "Satu program memuat maksimal {{most}} aset dalam cakupan. Kurangi pilihan sebanyak {{extra}}.",
  },
  cancel: { en: "Cancel", id: "Batal" },
  addNone: { en: "Add assets", id: "Tambahkan aset" },
  add_one: { en: "Add 1 asset", id: "Tambahkan 1 aset" },
  add_other: { en: "Add {{count}} assets", id: "Tambahkan {{count}} aset" },
});
