import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("program-detail", {
  program: { en: "Program", id: "Program" },
  programs: { en: "Programs", id: "Program" },
  sections: { en: "About this program", id: "Tentang program ini" },
  methodology: { en: "Methodology", id: "Metodologi" },
  submitReport: { en: "Submit Report", id: "Kirim Laporan" },
  entries: { en: "Profiling entries", id: "Entri profiling" },
  follow: { en: "Follow", id: "Ikuti" },
  unfollow: { en: "Unfollow", id: "Berhenti mengikuti" },
  followed: {
    en: "You will be told when this program changes",
    id: "Anda akan diberi tahu saat program ini berubah",
  },
  unfollowed: {
    en: "You no longer follow this program",
    id: "Anda tidak lagi mengikuti program ini",
  },
  heldForFunds: {
    en: "This program is not taking new reports, because its budget could not cover a reward. It reopens by itself once the company has paid what it owes. Reports already submitted carry on.",
    id: "Program ini tidak menerima laporan baru karena anggarannya tidak cukup untuk membayar imbalan. Program dibuka lagi secara otomatis setelah perusahaan melunasinya. Laporan yang sudah masuk tetap diproses.",
  },
  notOpen: {
    en: "This program is not taking new reports. Those already submitted carry on.",
    id: "Program ini sedang tidak menerima laporan baru. Laporan yang sudah masuk tetap diproses.",
  },
  sample: {
    en: "This is a sample program. It takes no reports, and cannot be changed.",
    id: "Ini program contoh. Program ini tidak menerima laporan dan tidak dapat diubah.",
  },

  invited: {
    en: "You are invited to this program",
    id: "Anda diundang ke program ini",
  },
  invitedHint: {
    en: "It is private. Accept to start reporting, and keep what you learn here confidential.",
    id: "Program ini privat. Terima undangan untuk mulai melapor, dan jaga kerahasiaan isinya.",
  },
  offerHint: {
    en: "Accept to take on the work, on the dates and for the fee below. Keep what you learn here confidential.",
    id: "Terima undangan untuk mengambil pekerjaan ini, dengan jadwal dan honor di bawah. Jaga kerahasiaan isinya.",
  },
  requirementsFirst: {
    en: "It is private. Meet the requirements below, and then you can accept.",
    id: "Program ini privat. Penuhi persyaratan di bawah agar Anda dapat menerima undangan.",
  },
  accept: { en: "Accept", id: "Terima" },
  reject: { en: "Reject", id: "Tolak" },
  rejectTitle: { en: "Reject this invitation?", id: "Tolak undangan ini?" },
  rejectHint: {
    en: "You will no longer see this program, unless you are invited again.",
    id: "Anda tidak akan melihat program ini lagi, kecuali diundang kembali.",
  },
  accepted: { en: "Invitation accepted", id: "Undangan diterima" },
  rejected: { en: "Invitation rejected", id: "Undangan ditolak" },

  policy: { en: "Policy", id: "Kebijakan" },
  noPolicy: {
    en: "No policy has been written yet.",
    id: "Kebijakan belum ditulis.",
  },
  engagement: { en: "Engagement", id: "Pelaksanaan" },
  scans: { en: "Scans", id: "Pemindaian" },
  checklist: { en: "Checklist", id: "Checklist" },
  profiling: { en: "Exposure", id: "Paparan" },
  report: { en: "Final report", id: "Laporan akhir" },
  scope: { en: "Scope", id: "Cakupan" },
  scopeColumn: { en: "SCOPE", id: "CAKUPAN" },
  inScope: { en: "Assets in scope", id: "Aset dalam cakupan" },
  inScopeHint: {
    en: "What a finding earns on each asset. A dash marks a severity under that asset's minimum.",
    id: "Imbalan temuan pada tiap aset. Tanda hubung berarti di bawah batas minimum aset tersebut.",
  },
  noScope: {
    en: "No assets are in scope yet",
    id: "Belum ada aset dalam cakupan",
  },
  scopeNotes: { en: "Scope details", id: "Rincian cakupan" },
  searchScopes: { en: "Search assets in scope", id: "Cari aset dalam cakupan" },
  outOfScope: { en: "Assets out of scope", id: "Aset di luar cakupan" },
  outOfScopeHint: {
    en: "Do not test these, even where an asset in scope seems to cover them.",
    id: "Jangan menguji aset ini, meskipun tampak termasuk dalam cakupan di atas.",
  },
  searchExclusions: {
    en: "Search assets out of scope",
    id: "Cari aset di luar cakupan",
  },

  thanks: { en: "Thanks", id: "Terima kasih" },
  changes: { en: "Changes", id: "Perubahan" },
  guardians: { en: "Guardians", id: "Guardian" },
  credentials: { en: "Credentials", id: "Kredensial" },
  leaderboard: { en: "Leaderboard", id: "Papan peringkat" },
  share: { en: "security.txt", id: "security.txt" },

  submissions: { en: "Submissions", id: "Temuan" },
  noSubmissions: { en: "No submissions yet", id: "Belum ada temuan" },
  noSubmissionsHint: {
    en: "They arrive here once they are ready for you.",
    id: "Temuan muncul di sini setelah siap Anda tinjau.",
  },
  summary: { en: "Summary", id: "Ringkasan" },
  byAsset: { en: "Findings by asset", id: "Temuan per aset" },
  byAssetHint: {
    en: "Those that passed triage and were not rejected.",
    id: "Temuan yang lolos triase dan tidak ditolak.",
  },
  noSummary: {
    en: "Nothing has passed triage yet",
    id: "Belum ada temuan yang lolos triase",
  },
  asset: { en: "Asset", id: "Aset" },
  total: { en: "Total", id: "Total" },

  rewards: { en: "Rewards", id: "Imbalan" },
  totalPaid: { en: "Total Bounty Paid", id: "Total Imbalan Dibayar" },
  programDetail: { en: "Program Detail", id: "Detail Program" },
  milestone: { en: "Milestone Date", id: "Tanggal Milestone" },
  credit: { en: "Credit", id: "Kredit" },
  duration: { en: "Duration Pentest", id: "Durasi Pentest" },
  hoursPerDay: { en: "Working Hours in Days", id: "Jam Kerja per Hari" },
  totalHours: { en: "Total Duration Hours", id: "Total Durasi Jam" },
  days_one: { en: "{{count}} day", id: "{{count}} hari" },
  days_other: { en: "{{count}} days", id: "{{count}} hari" },
  hours_one: { en: "{{count}} hour", id: "{{count}} jam" },
  hours_other: { en: "{{count}} hours", id: "{{count}} jam" },
  responseTimes: { en: "Response times", id: "Waktu tanggap" },
  target: { en: "Target", id: "Target" },
  targetFor: { en: "Target if {{severity}}", id: "Target jika {{severity}}" },
  businessDays_one: {
    en: "{{count}} business day",
    id: "{{count}} hari kerja",
  },
  businessDays_other: {
    en: "{{count}} business days",
    id: "{{count}} hari kerja",
  },
  median_one: {
    en: "Median of {{count}} finding",
    id: "Median {{count}} temuan",
  },
  median_other: {
    en: "Median of {{count}} findings",
    id: "Median {{count}} temuan",
  },
  noMedians: {
    en: "Real times show here once findings have been answered.",
    id: "Waktu sebenarnya tampil di sini setelah ada temuan yang ditanggapi.",
  },
  programSummary: { en: "Program Summary", id: "Ringkasan Program" },
  received: { en: "Reports Received", id: "Laporan Masuk" },
  resolved: { en: "Reports Resolved", id: "Laporan Selesai" },
  triagedBy: { en: "Triaged by", id: "Ditriase oleh" },
  identityCheck: { en: "Identity check", id: "Verifikasi identitas" },
  required: { en: "Required", id: "Wajib" },
  staff: { en: "Ronda staff", id: "Staf Ronda" },
  company: { en: "The company", id: "Perusahaan" },
  budget: { en: "Budget", id: "Anggaran" },
  available: { en: "Available", id: "Tersedia" },
  owed: { en: "Owed to guardians", id: "Terutang kepada guardian" },
});
