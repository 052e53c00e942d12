import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("library-office", {
  library: { en: "Finding library", id: "Pustaka temuan" },
  libraryHint: {
    en: "Write-ups that any guardian can start a report from. Keep clients' details out of them.",
    id: "Tulisan siap pakai untuk mengawali laporan, terbuka bagi semua guardian. Jangan memuat data klien.",
  },
  search: {
    en: "Search by title or weakness",
    id: "Cari judul atau kelemahan",
  },
  none: { en: "The library is empty", id: "Pustaka masih kosong" },
  noneHint: {
    en: "Add a write-up for a finding that is often reported.",
    id: "Tambahkan tulisan untuk temuan yang sering dilaporkan.",
  },
  title: { en: "Title", id: "Judul" },
  category: { en: "Category", id: "Kategori" },
  severity: { en: "Severity", id: "Keparahan" },
  updated: { en: "Updated", id: "Diperbarui" },

  new: { en: "New write-up", id: "Tulisan baru" },
  editing: { en: "Edit write-up", id: "Ubah tulisan" },
  editingHint: {
    en: "Findings that were started from it stay as they are.",
    id: "Temuan yang sudah dibuat dari tulisan ini tidak ikut berubah.",
  },
  en: { en: "English", id: "Bahasa Inggris" },
  id: { en: "Indonesian", id: "Bahasa Indonesia" },
  content: { en: "Description", id: "Deskripsi" },
  impact: { en: "Impact (optional)", id: "Dampak (opsional)" },
  remediation: {
    en: "Remediation (optional)",
    id: "Saran perbaikan (opsional)",
  },
  suggested: {
    en: "Suggested severity (optional)",
    id: "Saran tingkat keparahan (opsional)",
  },
  suggestedHint: {
    en: "For the typical case. The guardian adjusts it to what they found.",
    id: "Untuk kasus yang umum. Guardian menyesuaikannya dengan temuannya.",
  },
  save: { en: "Save", id: "Simpan" },
  saved: { en: "Write-up saved", id: "Tulisan disimpan" },
  overtaken: {
    en: "Someone else has changed this write-up",
    id: "Tulisan ini telah diubah orang lain",
  },
  overtakenHint: {
    en: "If you keep your version, saving it replaces theirs.",
    id: "Jika versi Anda dipertahankan, menyimpannya akan menimpa versi mereka.",
  },
  takeTheirs: { en: "Load their version", id: "Muat versi mereka" },
  keepMine: { en: "Keep mine", id: "Pertahankan versi saya" },

  delete: { en: "Delete", id: "Hapus" },
  deleting: { en: "Delete “{{title}}”?", id: "Hapus “{{title}}”?" },
  deletingHint: {
    en: "It cannot be brought back. Findings that were started from it stay as they are.",
    id: "Tulisan ini tidak dapat dikembalikan. Temuan yang sudah dibuat darinya tidak berubah.",
  },
  deleted: { en: "Write-up deleted", id: "Tulisan dihapus" },
});
