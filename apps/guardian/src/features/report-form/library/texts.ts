import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("report-form-library", {
  open: { en: "Use a write-up", id: "Ambil dari pustaka" },
  filled: {
    en: "Filled in. Add your steps and evidence, and check the severity.",
    id: "Formulir terisi. Tambahkan langkah dan bukti Anda, lalu periksa tingkat keparahannya.",
  },
  replacing: {
    en: "Replace what you have written?",
    id: "Ganti isian yang sudah ada?",
  },
  replacingHint: {
    en: "Tick the fields that the write-up should replace. The others stay as they are, and empty ones are filled. Files are always kept.",
    id: "Centang kolom yang boleh diganti. Kolom lainnya tetap seperti semula, dan yang masih kosong akan diisi. Berkas tidak akan dihapus.",
  },
  fill: { en: "Fill in", id: "Isi formulir" },
  title: { en: "Title", id: "Judul" },
  weakness: { en: "Weakness", id: "Kelemahan" },
  content: { en: "Description", id: "Deskripsi" },
  impact: { en: "Impact", id: "Dampak" },
  remediation: { en: "Remediation", id: "Saran perbaikan" },
  cvss_string: { en: "Severity", id: "Tingkat keparahan" },
});
