import { defineTexts } from "@ronda/ui";

export const useListTexts = defineTexts("vulnerability-list", {
  search: {
    en: "Search title, asset or CVE",
    id: "Cari judul, aset, atau CVE",
  },
  me: { en: "Me", id: "Saya" },
  closed: { en: "Date closed", id: "Tanggal ditutup" },
  groupBy: { en: "Group by", id: "Kelompokkan" },
  ungrouped: { en: "None", id: "Tidak" },
  name: { en: "Name", id: "Nama" },
  count: { en: "Count", id: "Jumlah" },
  groups: { en: "Groups of vulnerabilities", id: "Kelompok kerentanan" },
  noAsset: { en: "No asset named", id: "Tanpa aset" },
  noPackage: { en: "No package", id: "Tanpa paket" },
  fileName: { en: "vulnerabilities", id: "kerentanan" },

  noneOpen: {
    en: "No open vulnerabilities",
    id: "Tidak ada kerentanan terbuka",
  },
  noneOpenHint: {
    en: "What a scan or an imported file reports appears here. Change the status to see those that are closed or decided.",
    id: "Hasil pemindaian atau berkas impor muncul di sini. Ubah status untuk melihat yang sudah ditutup atau diputuskan.",
  },
  noneOfStatus: {
    en: "None has this status",
    id: "Tidak ada yang berstatus ini",
  },
  noneOfStatusHint: { en: "Choose another status.", id: "Pilih status lain." },
  noneInScan: {
    en: "This scan made no such change",
    id: "Pemindaian ini tidak membuat perubahan seperti ini",
  },

  tickAll: { en: "Select all {{amount}}", id: "Pilih semua {{amount}}" },
});
