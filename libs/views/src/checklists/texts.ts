import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("checklists", {
  checklist: { en: "Checklist", id: "Checklist" },
  open: { en: "Open checklist", id: "Buka checklist" },
  openTitle: {
    en: "Mark what you have tested",
    id: "Tandai yang sudah Anda uji",
  },
  openHint: {
    en: "Your team sees each mark at once. The company reads marks and notes, and the report prints them.",
    id: "Tim Anda langsung melihat setiap tanda. Perusahaan membaca tanda dan catatan, dan keduanya tercetak di laporan.",
  },
  notOpen: {
    en: "This assessment is not open, so its checklist can only be read.",
    id: "Asesmen ini tidak sedang dibuka, jadi checklist-nya hanya dapat dibaca.",
  },
  none: {
    en: "No checklist to show",
    id: "Tidak ada checklist untuk ditampilkan",
  },
  noneHint: {
    en: "Pentests have checklists, which you see once you have joined the team.",
    id: "Checklist tersedia untuk pentest, dan tampil setelah Anda bergabung dengan timnya.",
  },
  targets: { en: "Targets", id: "Target" },
  progress: {
    en: "{{done}} of {{total}} done",
    id: "{{done}} dari {{total}} selesai",
  },

  search: { en: "Search items", id: "Cari butir" },
  status: { en: "Status", id: "Status" },
  group: { en: "Group", id: "Kelompok" },
  withNote: { en: "With a note", id: "Ada catatan" },
  noMatch: { en: "No item matches", id: "Tidak ada butir yang cocok" },
  widen: { en: "Show all items", id: "Tampilkan semua butir" },

  change: { en: "Change checklist", id: "Ganti checklist" },
  changeHint: {
    en: "{{target}} has “{{name}}”. Items with the same code and name keep their marks and notes.",
    id: "{{target}} memakai “{{name}}”. Butir dengan kode dan nama yang sama tetap membawa tanda dan catatannya.",
  },
  newChecklist: { en: "New checklist", id: "Checklist baru" },
  discard: { en: "Discard and change", id: "Buang dan ganti" },
  changed: { en: "Checklist changed", id: "Checklist diganti" },
});
