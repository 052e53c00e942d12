import { defineTexts } from "@ronda/ui";

export const useDetailTexts = defineTexts("vulnerability-detail", {
  engine: { en: "Scan engine", id: "Mesin pemindai" },
  details: { en: "Details", id: "Rincian" },
  company: { en: "Company", id: "Perusahaan" },
  inventory: { en: "In the inventory", id: "Di inventaris" },
  weakness: { en: "Weakness", id: "Kelemahan" },
  cameBack: { en: "Came back", id: "Muncul kembali" },
  gone: { en: "No longer reported", id: "Tidak lagi dilaporkan" },
  howItCloses: {
    en: "It cannot be closed by hand. It closes when every tool that reported it has scanned the same target again and not found it, and reopens if it returns.",
    id: "Tidak dapat ditutup secara manual. Kerentanan ditutup setelah semua alat yang melaporkannya memindai ulang target yang sama dan tidak menemukannya lagi, lalu terbuka kembali jika muncul lagi.",
  },
  false_positive: {
    en: "Marked as a false positive",
    id: "Ditandai sebagai positif palsu",
  },
  accepted_risk: {
    en: "Risk accepted until {{day}}",
    id: "Risiko diterima hingga {{day}}",
  },

  reported: { en: "Still reported", id: "Masih dilaporkan" },
  noTarget: {
    en: "Its file named no target, so no import can close it. Import the file again with a target.",
    id: "Berkasnya tidak menyebut target, sehingga impor tidak dapat menutupnya. Impor ulang berkas itu dengan mengisi target.",
  },
  rule: { en: "Rule", id: "Aturan" },
  target: { en: "Target", id: "Target" },
  location: { en: "Location", id: "Lokasi" },
  line: { en: "Line", id: "Baris" },
  matcher: { en: "Matcher", id: "Pencocok" },
  parameter: { en: "Parameter", id: "Parameter" },
  method: { en: "Method", id: "Metode" },
  package: { en: "Package", id: "Paket" },
  version: { en: "Installed version", id: "Versi terpasang" },
  fixed_version: { en: "Fixed in", id: "Diperbaiki di versi" },
  vector: { en: "CVSS vector", id: "Vektor CVSS" },
  firstSeen: { en: "First seen", id: "Pertama terlihat" },
  lastSeen: { en: "Last seen", id: "Terakhir terlihat" },
  seeScan: { en: "See the scan", id: "Lihat pemindaian" },
  description: { en: "Description", id: "Deskripsi" },
  remediation: { en: "How to fix it", id: "Cara memperbaiki" },
  evidence: { en: "Evidence", id: "Bukti" },
  references: { en: "References", id: "Referensi" },
  someSources: {
    en: "Showing {{shown}} of {{total}} sources.",
    id: "Menampilkan {{shown}} dari {{total}} sumber.",
  },

  history: { en: "History", id: "Riwayat" },
  someHistory: {
    en: "The latest {{shown}} of {{total}} events.",
    id: "{{shown}} peristiwa terbaru dari {{total}}.",
  },
  created: { en: "Found by {{tool}}", id: "Ditemukan oleh {{tool}}" },
  merged: { en: "{{tool}} reports it too", id: "{{tool}} juga melaporkannya" },
  closed: {
    en: "Closed: {{tool}} no longer reports it",
    id: "Ditutup: {{tool}} tidak lagi melaporkannya",
  },
  reopened: {
    en: "Reopened: {{tool}} reports it",
    id: "Terbuka kembali: {{tool}} melaporkannya",
  },
  updated: {
    en: "Severity went from {{from}} to {{to}}",
    id: "Keparahan berubah dari {{from}} menjadi {{to}}",
  },
  source_gone: {
    en: "{{tool}} no longer reports it",
    id: "{{tool}} tidak lagi melaporkannya",
  },
  source_back: {
    en: "{{tool}} reports it again",
    id: "{{tool}} melaporkannya lagi",
  },
  undecided: { en: "Decision undone", id: "Keputusan dibatalkan" },
  expired: {
    en: "The accepted risk expired",
    id: "Penerimaan risiko kedaluwarsa",
  },
  assigned: { en: "Assigned to {{name}}", id: "Ditugaskan kepada {{name}}" },
  unassigned: { en: "Assignee removed", id: "Penanggung jawab dihapus" },
});
