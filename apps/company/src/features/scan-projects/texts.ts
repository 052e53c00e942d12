import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("scan-projects", {
  projects: { en: "Projects", id: "Proyek" },
  project: { en: "Project", id: "Proyek" },
  subtitle: {
    en: "Your assets, their scans, and the vulnerabilities still open in each project.",
    id: "Aset Anda, pemindaiannya, dan kerentanan yang masih terbuka di tiap proyek.",
  },
  search: { en: "Search projects", id: "Cari proyek" },
  new: { en: "New project", id: "Proyek baru" },
  created: { en: "Created", id: "Dibuat" },
  overdue: { en: "Overdue", id: "Lewat tenggat" },
  lastScan: { en: "Last scan", id: "Pemindaian terakhir" },
  neverScanned: { en: "None yet", id: "Belum ada" },
  ofAssessment: { en: "Vulnerability assessment", id: "Asesmen kerentanan" },
  openAssessment: { en: "Open its assessment", id: "Buka asesmennya" },

  empty: { en: "No projects yet", id: "Belum ada proyek" },
  emptyHint: {
    en: "A project follows what scanners find in one product or network, until it is fixed.",
    id: "Proyek memantau hasil pemindaian pada satu produk atau jaringan, sampai semuanya diperbaiki.",
  },
  createStep: { en: "Create a project", id: "Buat proyek" },
  createStepHint: {
    en: "Name it, and add its assets from your inventory.",
    id: "Beri nama, lalu tambahkan asetnya dari inventaris Anda.",
  },
  proveStep: {
    en: "Prove that a domain is yours",
    id: "Buktikan kepemilikan domain",
  },
  proveStepHint: {
    en: "With a DNS record or a file. Ronda scans only what you own. Imports need no proof.",
    id: "Dengan record DNS atau sebuah berkas. Ronda hanya memindai milik Anda. Impor tidak memerlukan bukti.",
  },
  scanStep: {
    en: "Run a scan, or import results",
    id: "Jalankan pemindaian atau impor hasil",
  },
  scanStepHint: {
    en: "Each later scan shows what is new, and closes what you have fixed.",
    id: "Tiap pemindaian berikutnya menunjukkan apa yang baru dan menutup yang sudah Anda perbaiki.",
  },

  name: { en: "Name", id: "Nama" },
  description: { en: "Description", id: "Deskripsi" },
  daysToFix: { en: "Days to fix", id: "Batas waktu perbaikan (hari)" },
  daysToFixHint: {
    en: "Counted from when a vulnerability opens. A change also moves the due dates of those already open.",
    id: "Dihitung sejak kerentanan terbuka. Perubahan juga menggeser tenggat kerentanan yang sudah terbuka.",
  },
  create: { en: "Create project", id: "Buat proyek" },
  edit: { en: "Edit", id: "Ubah" },
  editTitle: { en: "Edit project", id: "Ubah proyek" },
  save: { en: "Save", id: "Simpan" },
  saved: { en: "Project saved", id: "Proyek disimpan" },

  sections: { en: "In this project", id: "Isi proyek ini" },
  vulnerabilities: { en: "Vulnerabilities", id: "Kerentanan" },
  scans: { en: "Scans", id: "Pemindaian" },
  assets: { en: "Assets", id: "Aset" },
  surface: { en: "Attack surface", id: "Permukaan serangan" },

  asset: { en: "Asset", id: "Aset" },
  actions: { en: "Actions", id: "Tindakan" },
  searchAssets: { en: "Search assets", id: "Cari aset" },
  addAssets: { en: "Add assets", id: "Tambahkan aset" },
  noAssets: {
    en: "No assets in this project",
    id: "Belum ada aset di proyek ini",
  },
  noAssetsHint: {
    en: "Assets that are added from the inventory are offered as targets when you run a scan.",
    id: "Aset yang ditambahkan dari inventaris akan ditawarkan sebagai target saat Anda menjalankan pemindaian.",
  },
  emptyInventory: {
    en: "Add your assets on the Assets page first.",
    id: "Tambahkan dulu aset Anda di halaman Aset.",
  },
  remove: { en: "Remove", id: "Keluarkan" },
  removed: {
    en: "Removed from the project. Its vulnerabilities stay.",
    id: "Aset dikeluarkan dari proyek. Kerentanannya tetap ada.",
  },
});
