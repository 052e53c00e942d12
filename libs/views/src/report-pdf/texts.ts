import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("report-pdf", {
  exportReport: { en: "Export Report", id: "Ekspor Laporan" },
  exportFinding: { en: "Export Finding", id: "Ekspor Temuan" },
  download: { en: "Download PDF", id: "Unduh PDF" },
  cancel: { en: "Cancel", id: "Batal" },
  language: { en: "Language", id: "Bahasa" },
  languageHint: {
    en: "Of headings and labels. Findings stay as they were written.",
    id: "Untuk judul dan label. Isi temuan tetap seperti yang ditulis.",
  },
  rejected: {
    en: "Include rejected findings",
    id: "Sertakan temuan yang ditolak",
  },
  rejectedHint: {
    en: "They are marked, and never counted in the summary.",
    id: "Temuan ini ditandai dan tidak dihitung dalam ringkasan.",
  },
  reading: { en: "Collecting the findings…", id: "Mengumpulkan temuan…" },
  pictures: { en: "Loading the pictures…", id: "Memuat gambar…" },
  layout: { en: "Laying out the pages…", id: "Menata halaman…" },
  pages: { en: "Writing the pages…", id: "Menulis halaman…" },
});
