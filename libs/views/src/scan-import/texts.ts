import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("scan-import", {
  importResults: { en: "Import results", id: "Impor hasil" },
  file: { en: "Scanner's file", id: "Berkas dari pemindai" },
  formats: {
    en: "{{formats}}. Up to {{size}}.",
    id: "{{formats}}. Maksimal {{size}}.",
  },
  target: { en: "Target (optional)", id: "Target (opsional)" },
  targetHint: {
    en: "What was scanned, such as a host or a repository. Give it if the file does not say, which is common with SARIF and with empty reports. Without a target, such a file closes nothing.",
    id: "Apa yang dipindai, misalnya host atau repositori. Isi jika berkas tidak menyebutkannya, yang lazim pada SARIF dan laporan kosong. Tanpa target, berkas semacam itu tidak menutup apa pun.",
  },
  fromCi: { en: "Import from CI", id: "Impor dari CI" },
  fromCiHint: {
    en: "This call imports at once, with no preview. RONDA_TOKEN is the access token from signing in through the API.",
    id: "Perintah ini langsung mengimpor, tanpa pratinjau. RONDA_TOKEN adalah token akses yang didapat saat masuk lewat API.",
  },
  cancel: { en: "Cancel", id: "Batal" },
  close: { en: "Close", id: "Tutup" },
  preview: { en: "Preview changes", id: "Pratinjau perubahan" },
  another: { en: "Choose another file", id: "Pilih berkas lain" },
  openScan: { en: "Open scan", id: "Buka pemindaian" },

  queued: { en: "Waiting for its turn…", id: "Menunggu giliran…" },
  reading: { en: "Reading the file…", id: "Membaca berkas…" },
  importing: { en: "Importing…", id: "Mengimpor…" },
  carriesOn: {
    en: "You may close this. It carries on, and is listed under Scans.",
    id: "Anda boleh menutup jendela ini. Prosesnya tetap berjalan dan tercantum di Pemindaian.",
  },
  failed: { en: "Nothing was imported", id: "Tidak ada yang diimpor" },
  imported: { en: "Imported", id: "Berhasil diimpor" },
  records_one: { en: "1 record", id: "1 entri" },
  records_other: {
    en: "{{count, number}} records",
    id: "{{count, number}} entri",
  },

  dryRun: {
    en: "Nothing has changed yet",
    id: "Belum ada yang diubah",
  },
  dryRunHint: {
    en: "This is what importing the file would do.",
    id: "Inilah yang akan terjadi jika berkas ini diimpor.",
  },
  noChange: {
    en: "Importing the file would change no vulnerability.",
    id: "Mengimpor berkas ini tidak akan mengubah kerentanan apa pun.",
  },
  apply: { en: "Import", id: "Impor" },
  changes: { en: "Changes", id: "Perubahan" },
  search: { en: "Search the changes", id: "Cari perubahan" },
  mostSevere: {
    en: "The {{most}} most severe of each change are listed.",
    id: "Hanya {{most}} yang paling parah dari tiap perubahan yang ditampilkan.",
  },
  vulnerability: { en: "Vulnerability", id: "Kerentanan" },
  severity: { en: "Severity", id: "Keparahan" },
  change: { en: "Change", id: "Perubahan" },
  created: { en: "New", id: "Baru" },
  reopened: { en: "Reopened", id: "Dibuka lagi" },
  closed: { en: "Closed", id: "Ditutup" },
  merged: { en: "Known from another tool", id: "Dikenal dari alat lain" },
  updated: { en: "Severity changed", id: "Keparahan berubah" },
  unchanged: { en: "Unchanged", id: "Tidak berubah" },
});
