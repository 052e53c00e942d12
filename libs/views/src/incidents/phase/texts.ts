import { defineTexts } from "@ronda/ui";

export const usePhaseTexts = defineTexts("incident-phase", {
  phases: { en: "Phases", id: "Fase insiden" },
  moveTitle: { en: "Move to {{phase}}?", id: "Pindah ke fase {{phase}}?" },
  move: { en: "Change phase", id: "Ubah fase" },
  moveNote: { en: "Note (optional)", id: "Catatan (opsional)" },
  closeTitle: { en: "Close this incident?", id: "Tutup insiden ini?" },
  close: { en: "Close incident", id: "Tutup insiden" },
  closeNote: { en: "How it ended", id: "Hasil penanganan" },
  reopenTitle: {
    en: "Reopen in {{phase}}?",
    id: "Buka kembali pada fase {{phase}}?",
  },
  reopen: { en: "Reopen incident", id: "Buka kembali insiden" },
  reopenNote: { en: "Why it is reopened", id: "Alasan dibuka kembali" },
  noteHint: { en: "It goes on the timeline.", id: "Akan dicatat di linimasa." },
  "hint.triage": {
    en: "Find out what happened and how bad it is.",
    id: "Cari tahu apa yang terjadi dan seberapa parah.",
  },
  "hint.containment": {
    en: "Stop it from spreading.",
    id: "Hentikan penyebarannya.",
  },
  "hint.eradication": {
    en: "It is contained. Remove its cause.",
    id: "Insiden sudah terbendung. Hilangkan penyebabnya.",
  },
  "hint.recovery": {
    en: "Bring systems back, and watch them.",
    id: "Pulihkan sistem, lalu pantau.",
  },
  "hint.closed": {
    en: "Its report can still be written afterwards.",
    id: "Laporannya tetap dapat dilengkapi setelah ditutup.",
  },
  openTasks_one: {
    en: "{{count}} task is not done.",
    id: "{{count}} tugas belum selesai.",
  },
  openTasks_other: {
    en: "{{count}} tasks are not done.",
    id: "{{count}} tugas belum selesai.",
  },
  unsent_one: {
    en: "{{count}} notice has not been sent. Closing does not stop a legal clock.",
    id: "{{count}} pemberitahuan belum dikirim. Menutup insiden tidak menghentikan tenggat hukum.",
  },
  unsent_other: {
    en: "{{count}} notices have not been sent. Closing does not stop a legal clock.",
    id: "{{count}} pemberitahuan belum dikirim. Menutup insiden tidak menghentikan tenggat hukum.",
  },
});
