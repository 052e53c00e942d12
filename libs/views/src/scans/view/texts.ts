import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("scan-view", {
  scan: { en: "Scan", id: "Pemindaian" },
  back: { en: "Scan engine", id: "Mesin pemindai" },
  progress: { en: "Progress", id: "Kemajuan" },
  queued: {
    en: "Waiting for its turn. You can leave this page.",
    id: "Menunggu giliran. Halaman ini boleh ditinggalkan.",
  },
  running: {
    en: "Under way. You can leave this page.",
    id: "Sedang berjalan. Halaman ini boleh ditinggalkan.",
  },
  project: { en: "Project", id: "Proyek" },
  company: { en: "Company", id: "Perusahaan" },
  source: { en: "Source", id: "Sumber" },
  target: { en: "Target", id: "Target" },
  records: { en: "Records", id: "Entri" },
  startedBy: { en: "Started by", id: "Dimulai oleh" },
  schedule: { en: "A schedule", id: "Jadwal" },
  requested: { en: "Requested", id: "Diminta" },
  took: { en: "Took", id: "Durasi" },
  log: { en: "Log", id: "Log" },
  warning: { en: "Warning", id: "Peringatan" },
  changed: {
    en: "What changed since the last scan",
    id: "Perubahan sejak pemindaian terakhir",
  },
  nothingChanged: {
    en: "No vulnerability opened, closed or changed.",
    id: "Tidak ada kerentanan yang muncul, ditutup, atau berubah.",
  },
  created: { en: "New", id: "Baru" },
  reopened: { en: "Reopened", id: "Dibuka lagi" },
  closed: { en: "Closed", id: "Ditutup" },
  merged: { en: "Known from another tool", id: "Dikenal dari alat lain" },
  updated: { en: "Severity changed", id: "Keparahan berubah" },
  unchanged: { en: "Unchanged", id: "Tidak berubah" },
  "created.hint": {
    en: "Reported for the first time.",
    id: "Dilaporkan untuk pertama kalinya.",
  },
  "reopened.hint": {
    en: "They had closed, and are reported again.",
    id: "Sudah ditutup, tetapi dilaporkan lagi.",
  },
  "closed.hint": {
    en: "The same tool no longer reports them on the same target.",
    id: "Alat yang sama tidak lagi melaporkannya pada target yang sama.",
  },
  "merged.hint": {
    en: "Another tool reported them first, and now this one does too.",
    id: "Lebih dulu dilaporkan alat lain, dan kini oleh alat ini juga.",
  },
  "updated.hint": {
    en: "They are rated differently than before.",
    id: "Keparahannya dinilai berbeda dari sebelumnya.",
  },
});
