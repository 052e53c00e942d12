import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("assets", {
  assets: { en: "Assets", id: "Aset" },
  subtitle: {
    en: "What your company runs. Programs take their scope from here.",
    id: "Semua yang dijalankan perusahaan Anda. Cakupan program diambil dari sini.",
  },
  search: {
    en: "Search by name, owner or tag",
    id: "Cari nama, pemilik, atau tag",
  },
  empty: { en: "No assets yet", id: "Belum ada aset" },
  emptyHint: {
    en: "Add your sites, apps and networks one by one, or import a spreadsheet.",
    id: "Tambahkan situs, aplikasi, dan jaringan Anda satu per satu, atau impor spreadsheet.",
  },
  emptyForReader: {
    en: "Assets appear here once a teammate who manages programs adds them.",
    id: "Aset muncul di sini setelah ditambahkan oleh rekan yang mengelola program.",
  },
  import: { en: "Import", id: "Impor" },
  add: { en: "Add asset", id: "Tambah aset" },
  edit: { en: "Edit", id: "Ubah" },
  editTitle: { en: "Edit asset", id: "Ubah aset" },
  save: { en: "Save", id: "Simpan" },
  saved: { en: "Asset saved", id: "Aset disimpan" },
  delete: { en: "Delete", id: "Hapus" },
  deleteTitle: { en: "Delete {{name}}?", id: "Hapus {{name}}?" },
  deleteHint: {
    en: "It leaves the inventory. Its findings, and the program versions that listed it, stay as they are.",
    id: "Aset dikeluarkan dari inventaris. Temuannya dan versi program yang pernah mencantumkannya tidak berubah.",
  },
  deleted: { en: "Asset deleted", id: "Aset dihapus" },

  asset: { en: "Asset", id: "Aset" },
  name: { en: "Name or address", id: "Nama atau alamat" },
  nameHint: {
    en: "A host, URL, pattern, IP range, app id or plain words.",
    id: "Host, URL, pola, rentang IP, ID aplikasi, atau kata-kata biasa.",
  },
  nameIsFixed: {
    en: "A program has listed this asset, so its name and type are fixed.",
    id: "Aset ini sudah dicantumkan program, sehingga nama dan jenisnya tidak dapat diubah.",
  },
  type: { en: "Type", id: "Jenis" },
  criticality: { en: "Criticality", id: "Tingkat kekritisan" },
  owner: { en: "Owner", id: "Pemilik" },
  ownerHint: {
    en: "The person or team that runs it.",
    id: "Orang atau tim yang mengelolanya.",
  },
  tag: { en: "Tag", id: "Tag" },
  tags: { en: "Tags", id: "Tag" },
  tagsHint: {
    en: "Press Enter or type a comma after each.",
    id: "Tekan Enter atau ketik koma setelah setiap tag.",
  },
  description: { en: "Description", id: "Deskripsi" },
  added: { en: "Added", id: "Ditambahkan" },
  details: { en: "Details", id: "Rincian" },

  programs: { en: "Programs", id: "Program" },
  programsHint: {
    en: "It can be deleted once none of these has it in scope.",
    id: "Aset dapat dihapus setelah tidak ada lagi di cakupan program ini.",
  },
  noPrograms: {
    en: "No program has this asset in scope.",
    id: "Belum ada program yang mencakup aset ini.",
  },
  findings: { en: "Findings", id: "Temuan" },
  vulnerabilities: { en: "Vulnerabilities", id: "Kerentanan" },
  reports: { en: "Found on this asset", id: "Ditemukan pada aset ini" },
  openFindings: { en: "Open findings", id: "Temuan terbuka" },
  ofTotal: { en: "{{open}} of {{total}}", id: "{{open}} dari {{total}}" },
  noFindings: {
    en: "No findings on this asset",
    id: "Belum ada temuan pada aset ini",
  },
  noFindingsHint: {
    en: "What guardians report on it, in any program, appears here.",
    id: "Temuan guardian pada aset ini, dari program mana pun, muncul di sini.",
  },
});
