import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("company-overview", {
  title: { en: "Overview", id: "Ikhtisar" },
  subtitle: {
    en: "What needs you today, and whether you are getting safer.",
    id: "Apa yang perlu Anda tangani hari ini, dan apakah keamanan Anda membaik.",
  },
  narrow: {
    en: "Your role covers neither findings nor programs",
    id: "Peran Anda tidak mencakup temuan maupun program",
  },
  narrowHint: {
    en: "The menus list what is open to you. An owner of your company can give you another role.",
    id: "Menu memuat halaman yang dapat Anda buka. Pemilik perusahaan dapat memberi Anda peran lain.",
  },
  paying: {
    en: "Open bug bounty programs",
    id: "Program bug bounty yang dibuka",
  },
  nonePaying: {
    en: "No bug bounty program is open",
    id: "Tidak ada program bug bounty yang dibuka",
  },
  owedNotice: {
    en: "Guardians are owed {{amount}} in rewards that a program's budget did not cover.",
    id: "Imbalan sebesar {{amount}} masih terutang kepada guardian karena anggaran program tidak mencukupi.",
  },
  toBilling: { en: "Go to billing", id: "Buka penagihan" },

  clocks: { en: "Running breach clocks", id: "Tenggat kebocoran data" },
  noClocks: {
    en: "No legal deadline is running.",
    id: "Tidak ada tenggat hukum yang berjalan.",
  },
  decisions: { en: "Decisions waiting", id: "Menunggu keputusan" },
  decisionsHint: {
    en: "Findings to accept or decline",
    id: "Temuan untuk diterima atau ditolak",
  },
  decisionsOrder: {
    en: "The most severe come first.",
    id: "Diurutkan dari yang paling parah.",
  },
  decisionsNone: {
    en: "No decisions are waiting",
    id: "Tidak ada yang menunggu keputusan",
  },
  overdue: { en: "Overdue fixes", id: "Perbaikan terlambat" },
  overdueHint: {
    en: "Findings past their target",
    id: "Temuan yang lewat tenggat",
  },
  overdueOrder: {
    en: "The longest overdue come first.",
    id: "Diurutkan dari yang paling lama terlambat.",
  },
  overdueNone: {
    en: "No fix is overdue",
    id: "Tidak ada perbaikan yang terlambat",
  },
  lateScans: { en: "Overdue vulnerabilities", id: "Kerentanan lewat tenggat" },
  lateScansHint: {
    en: "From scans, and still open",
    id: "Dari pemindaian, masih terbuka",
  },
  open: { en: "Open findings", id: "Temuan terbuka" },
  openHint: {
    en: "Neither resolved nor rejected",
    id: "Belum selesai dan tidak ditolak",
  },

  safer: { en: "Are we getting safer?", id: "Apakah kita makin aman?" },
  money: { en: "Over the period", id: "Selama periode ini" },
  period: { en: "Period", id: "Periode" },
  trend: { en: "Findings over time", id: "Temuan dari waktu ke waktu" },
  trendHint: {
    en: "The chart counts those open on each day, from low to critical.",
    id: "Grafik menghitung yang terbuka pada setiap hari, dari rendah hingga kritis.",
  },
  received: { en: "Received", id: "Masuk" },
  fixed: { en: "Fixed", id: "Diperbaiki" },
  acceptedRisks: { en: "Accepted as risks", id: "Risiko diterima" },
  noneOpen: {
    en: "None was open in this period.",
    id: "Tidak ada yang terbuka pada periode ini.",
  },

  fixFindings: { en: "Time to fix findings", id: "Lama perbaikan temuan" },
  fixFindingsHint: {
    en: "The median, from the report to a confirmed fix.",
    id: "Median, sejak dilaporkan hingga perbaikan dikonfirmasi.",
  },
  fixScans: {
    en: "Time to fix vulnerabilities",
    id: "Lama perbaikan kerentanan",
  },
  fixScansHint: {
    en: "The median, until scans no longer report them.",
    id: "Median, hingga tidak lagi muncul dalam pemindaian.",
  },
  allPeriod: { en: "This period", id: "Periode ini" },
  beforePeriod: { en: "The period before", id: "Periode sebelumnya" },
  basis: { en: "{{number}} fixed", id: "{{number}} diperbaiki" },

  riskiest: { en: "Riskiest assets", id: "Aset paling berisiko" },
  riskiestHint: {
    en: "By what is open now, whatever the period.",
    id: "Menurut yang terbuka saat ini, apa pun periodenya.",
  },
  asset: { en: "Asset", id: "Aset" },
  worst: { en: "Worst", id: "Terparah" },
  findings: { en: "Findings", id: "Temuan" },
  vulnerabilities: { en: "Vulnerabilities", id: "Kerentanan" },
  noRisks: {
    en: "Nothing is open on any asset",
    id: "Tidak ada yang terbuka pada aset mana pun",
  },

  spend: { en: "Spend against budget", id: "Pengeluaran dan anggaran" },
  spendHint: {
    en: "Paid in the period, then each budget to date.",
    id: "Dibayar pada periode ini, lalu tiap anggaran hingga kini.",
  },
  rewards: { en: "Rewards", id: "Imbalan" },
  bonuses: { en: "Bonuses", id: "Bonus" },
  fees: { en: "Platform fees", id: "Biaya platform" },
  paid: { en: "{{amount}} paid", id: "{{amount}} dibayar" },
  left: { en: "{{amount}} left", id: "Sisa {{amount}}" },
  owed: { en: "{{amount}} owed", id: "{{amount}} terutang" },
  noBudgets: {
    en: "No bug bounty program has a budget yet.",
    id: "Belum ada program bug bounty yang memiliki anggaran.",
  },
});
