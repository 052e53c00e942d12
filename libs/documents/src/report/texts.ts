import type { Localized } from "@ronda/domain";

/** The words of a pentest report, in PDF and in Word. */
// prettier-ignore
export const REPORT_TEXTS = {
  pentest: { en: "PENETRATION TEST", id: "UJI PENETRASI" },
  assessment: { en: "VULNERABILITY ASSESSMENT", id: "PENILAIAN KERENTANAN" },
  confidential: { en: "CONFIDENTIAL", id: "RAHASIA" },
  preparedFor: { en: "Prepared for", id: "Disusun untuk" },
  preparedBy: { en: "Prepared by", id: "Disusun oleh" },
  contents: { en: "Contents", id: "Daftar Isi" },
  disclaimer: { en: "Disclaimer", id: "Pernyataan Penyangkalan" },

  documentControl: { en: "Document Control", id: "Pengendalian Dokumen" },
  reference: { en: "Reference", id: "Referensi" },
  engagement: { en: "Engagement", id: "Penugasan" },
  company: { en: "Company", id: "Perusahaan" },
  classification: { en: "Classification", id: "Klasifikasi" },
  generated: { en: "Generated date", id: "Tanggal dibuat" },
  version: { en: "Version", id: "Versi" },
  period: { en: "Testing period", id: "Periode pengujian" },
  days: { en: "Days of testing", id: "Jumlah hari pengujian" },
  hours: { en: "Hours of testing", id: "Jumlah jam pengujian" },
  researchers: { en: "Researchers", id: "Peneliti" },

  executiveSummary: { en: "Executive Summary", id: "Ringkasan Eksekutif" },
  scope: { en: "Scope", id: "Cakupan" },
  methodology: { en: "Methodology", id: "Metodologi" },
  quickSummary: { en: "Quick Summary", id: "Ringkasan Singkat" },
  bySeverity: { en: "Findings by Severity", id: "Temuan menurut Keparahan" },
  findingIndex: { en: "Index of Findings", id: "Daftar Temuan" },
  type: { en: "Type", id: "Jenis" },
  total: { en: "Total", id: "Total" },
  page: { en: "Page", id: "Halaman" },
  open: { en: "Open", id: "Terbuka" },
  noFindings: { en: "This report has no findings.", id: "Laporan ini tidak memuat temuan." },
  rating: {
    en: "Each finding's severity follows from its score under the Common Vulnerability Scoring System (CVSS). A finding with no score, or a score of 0, is informational.",
    id: "Keparahan setiap temuan ditentukan oleh skornya menurut Common Vulnerability Scoring System (CVSS). Temuan tanpa skor, atau dengan skor 0, bersifat informasional.",
  },

  vulnerabilityReport: { en: "Vulnerability Report", id: "Laporan Kerentanan" },
  findings: { en: "Findings", id: "Temuan" },
  finding: { en: "Finding", id: "Temuan" },
  weakness: { en: "Weakness", id: "Kelemahan" },
  target: { en: "Target", id: "Target" },
  location: { en: "Location", id: "Lokasi" },
  score: { en: "CVSS score", id: "Skor CVSS" },
  vector: { en: "Vector", id: "Vektor" },
  severity: { en: "Severity", id: "Keparahan" },
  status: { en: "Status", id: "Status" },
  reported: { en: "Reported", id: "Dilaporkan" },
  description: { en: "Description", id: "Deskripsi" },
  impact: { en: "Impact", id: "Dampak" },
  remediation: { en: "Remediation", id: "Perbaikan" },
  attachment: { en: "Attachment", id: "Lampiran" },
  columns: { en: "Columns", id: "Kolom" },
  emptyLines: { en: "empty lines", id: "baris kosong" },
  rejected: {
    en: "This finding was rejected. It is not counted in the summary.",
    id: "Temuan ini ditolak dan tidak dihitung dalam ringkasan.",
  },

  retests: { en: "Retest Results", id: "Hasil Uji Ulang" },
  date: { en: "Date", id: "Tanggal" },
  result: { en: "Result", id: "Hasil" },
  note: { en: "Note", id: "Catatan" },

  checklist: { en: "Testing Checklist", id: "Daftar Periksa Pengujian" },
  test: { en: "Test", id: "Pengujian" },
  objectives: { en: "Objectives", id: "Tujuan" },
} satisfies Record<string, Localized>;

/** Its paragraphs. */
export const DISCLAIMER: Localized[] = [
  {
    en: "This report is confidential. It describes weaknesses that could be used against the systems tested, and is meant only for the company named in it and for those with whom the company chooses to share it.",
    id: "Laporan ini bersifat rahasia. Isinya menguraikan kelemahan yang dapat disalahgunakan terhadap sistem yang diuji, dan hanya ditujukan bagi perusahaan yang disebut di dalamnya serta pihak yang diberi akses oleh perusahaan tersebut.",
  },
  {
    en: "Testing was limited to the agreed scope and time. The findings describe the targets as they were when tested; later changes may remove weaknesses or bring new ones. No test finds every weakness, so this report is no guarantee that a system is secure.",
    id: "Pengujian dibatasi pada cakupan dan waktu yang disepakati. Temuan menggambarkan keadaan target saat diuji; perubahan sesudahnya dapat menghilangkan kelemahan atau menimbulkan kelemahan baru. Tidak ada pengujian yang dapat menemukan semua kelemahan, sehingga laporan ini bukan jaminan bahwa suatu sistem aman.",
  },
  {
    en: "The recommendations are the testers' professional advice. The company decides how to act on them, and should test each change before putting it into use.",
    id: "Rekomendasi merupakan saran profesional para penguji. Perusahaan menentukan sendiri tindak lanjutnya, dan sebaiknya menguji setiap perubahan sebelum menerapkannya.",
  },
];
