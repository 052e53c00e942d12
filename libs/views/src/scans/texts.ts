import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("scans", {
  scans: { en: "Scans", id: "Pemindaian" },
  scan: { en: "Scan", id: "Pemindaian" },
  search: { en: "Search scans", id: "Cari pemindaian" },
  none: { en: "No scans yet", id: "Belum ada pemindaian" },
  noneHint: {
    en: "Scans that are started or scheduled show here, and so do imported files.",
    id: "Pemindaian yang dimulai atau dijadwalkan tampil di sini, begitu pula berkas yang diimpor.",
  },
  project: { en: "Project", id: "Proyek" },
  engine: { en: "Engine", id: "Mesin" },
  status: { en: "Status", id: "Status" },
  kind: { en: "Kind", id: "Jenis" },
  dryRun: { en: "Dry run", id: "Uji coba" },
  dryRuns: { en: "Dry runs", id: "Uji coba" },
  changes: { en: "Changes", id: "Perubahan" },
  noChange: { en: "None", id: "Tidak ada" },
  "count.created": { en: "{{total}} new", id: "{{total}} baru" },
  "count.reopened": { en: "{{total}} reopened", id: "{{total}} dibuka lagi" },
  "count.closed": { en: "{{total}} closed", id: "{{total}} ditutup" },
  "count.merged": { en: "{{total}} merged", id: "{{total}} digabung" },
  "count.updated": { en: "{{total}} re-rated", id: "{{total}} dinilai ulang" },
  queuedAt: { en: "Requested", id: "Diminta" },
  took: { en: "Took", id: "Durasi" },
  actions: { en: "Actions", id: "Tindakan" },
  cancelled: { en: "Cancelled", id: "Dibatalkan" },
  cancel: { en: "Stop scan", id: "Hentikan" },
  cancelTitle: { en: "Stop this scan?", id: "Hentikan pemindaian ini?" },
  cancelEffect: {
    en: "It is cancelled, and what it has found so far is not kept.",
    id: "Pemindaian dibatalkan, dan hasilnya sejauh ini tidak disimpan.",
  },
  retry: { en: "Retry", id: "Coba lagi" },
  runAgain: { en: "Run again", id: "Pindai ulang" },
  queued_one: { en: "The scan is queued.", id: "Pemindaian masuk antrean." },
  queued_other: {
    en: "{{count}} scans are queued.",
    id: "{{count}} pemindaian masuk antrean.",
  },
  installed: { en: "Available", id: "Tersedia" },
  notInstalled: { en: "Not installed", id: "Tidak terpasang" },
  version: { en: "Version {{version}}", id: "Versi {{version}}" },
  timeLimit: {
    en: "Up to {{minutes}} minutes",
    id: "Paling lama {{minutes}} menit",
  },
  needsRange: {
    en: "Needs an approved address range",
    id: "Perlu rentang alamat yang disetujui",
  },
  "ronda.does": {
    en: "TLS, security headers, cookies, exposed files and DNS records.",
    id: "TLS, header keamanan, cookie, berkas yang terbuka, dan record DNS.",
  },
  "nmap.does": {
    en: "Open ports, and the services behind them.",
    id: "Port yang terbuka dan layanan di baliknya.",
  },
  "nuclei.does": {
    en: "Known vulnerabilities and misconfigurations, from templates.",
    id: "Kerentanan dan salah konfigurasi yang dikenal, dari templat.",
  },
  recentlyFailed: {
    en: "Failed in the last {{days}} days",
    id: "Gagal dalam {{days}} hari terakhir",
  },
});
