import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("program-versions", {
  promise: {
    en: "Every published change is listed here. A finding keeps the policy, scope and prices of the version under which it was submitted.",
    id: "Setiap perubahan yang diterbitkan tercatat di sini. Temuan tetap mengikuti kebijakan, cakupan, dan harga dari versi saat temuan itu dikirim.",
  },
  noVersions: { en: "Nothing is published yet", id: "Belum ada yang terbit" },
  version: { en: "Version {{number}}", id: "Versi {{number}}" },
  current: { en: "Current", id: "Berlaku" },
  first: {
    en: "The program began with this version.",
    id: "Program dimulai dengan versi ini.",
  },
  firstVisible: {
    en: "This is the earliest version that you can see.",
    id: "Ini versi paling awal yang dapat Anda lihat.",
  },
  noChange: { en: "Nothing differs.", id: "Tidak ada perbedaan." },
  what: { en: "What", id: "Hal" },
  before: { en: "Before", id: "Sebelum" },
  after: { en: "After", id: "Sesudah" },

  rewards: { en: "Rewards", id: "Imbalan" },
  basePrice: { en: "Base price", id: "Harga dasar" },
  lowered: { en: "Lowered", id: "Diturunkan" },
  raised: { en: "Raised", id: "Dinaikkan" },

  scopes: { en: "In scope", id: "Dalam cakupan" },
  exclusions: { en: "Out of scope", id: "Di luar cakupan" },
  asset: { en: "Asset", id: "Aset" },
  change: { en: "Change", id: "Perubahan" },
  searchChanges: { en: "Search these assets", id: "Cari di antara aset ini" },
  added: { en: "Added", id: "Ditambahkan" },
  removed: { en: "Removed", id: "Dihapus" },
  changed: { en: "Changed", id: "Diubah" },
  addedCount: { en: "{{number}} added", id: "{{number}} ditambahkan" },
  removedCount: { en: "{{number}} removed", id: "{{number}} dihapus" },
  changedCount: { en: "{{number}} changed", id: "{{number}} diubah" },
  reordered: {
    en: "Only the order changed.",
    id: "Hanya urutannya yang berubah.",
  },
  programPrice: { en: "Base price {{amount}}", id: "Harga dasar {{amount}}" },
  ownPrice: {
    en: "Own base price {{amount}}",
    id: "Harga dasar khusus {{amount}}",
  },
  atMost: { en: "At most {{amount}}", id: "Maksimal {{amount}}" },

  settings: { en: "Settings", id: "Pengaturan" },
  methodology: { en: "Methodology", id: "Metodologi" },
  name: { en: "Name", id: "Nama" },
  access: { en: "Access", id: "Akses" },
  public: { en: "Public", id: "Publik" },
  private: { en: "Private", id: "Privat" },
  kyc: { en: "Identity check", id: "Verifikasi identitas" },
  required: { en: "Required", id: "Wajib" },
  notRequired: { en: "Not required", id: "Tidak wajib" },
  anonymous: { en: "Reports without an account", id: "Laporan tanpa akun" },
  taken: { en: "Accepted", id: "Diterima" },
  notTaken: { en: "Not accepted", id: "Tidak diterima" },
  triagedBy: { en: "Triaged by", id: "Ditriase oleh" },
  staff: { en: "Ronda staff", id: "Staf Ronda" },
  company: { en: "The company", id: "Perusahaan" },
  firstResponse: {
    en: "Time to first response",
    id: "Waktu tanggapan pertama",
  },
  triage: { en: "Time to triage", id: "Waktu peninjauan" },
  fix: { en: "Time to fix, {{severity}}", id: "Waktu perbaikan, {{severity}}" },
  days_one: { en: "{{count}} day", id: "{{count}} hari" },
  days_other: { en: "{{count}} days", id: "{{count}} hari" },
  businessDays_one: {
    en: "{{count}} business day",
    id: "{{count}} hari kerja",
  },
  businessDays_other: {
    en: "{{count}} business days",
    id: "{{count}} hari kerja",
  },

  about: { en: "Summary", id: "Ringkasan" },
  policy: { en: "Policy", id: "Kebijakan" },
  scope: { en: "Scope details", id: "Rincian cakupan" },
  confidentiality: { en: "Confidentiality terms", id: "Ketentuan kerahasiaan" },
  reformatted: {
    en: "Only the formatting changed.",
    id: "Hanya formatnya yang berubah.",
  },
  unchanged_one: {
    en: "{{count}} unchanged line",
    id: "{{count}} baris tidak berubah",
  },
  unchanged_other: {
    en: "{{count}} unchanged lines",
    id: "{{count}} baris tidak berubah",
  },
});
