import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("incident-targets", {
  title: { en: "Response targets", id: "Target penanganan" },
  about: {
    en: "Counted from when an incident opens, day and night. It is taken on once it has a lead or leaves triage, and contained once it is past containment.",
    id: "Dihitung sejak insiden dibuka, siang dan malam. Insiden dianggap ditanggapi setelah memiliki pemimpin atau melewati triase, dan terbendung setelah melewati fase pembendungan.",
  },
  severity: { en: "Severity", id: "Keparahan" },
  actions: { en: "Actions", id: "Tindakan" },
  edit: { en: "Edit", id: "Ubah" },
  editTitle: { en: "Targets: {{severity}}", id: "Target: {{severity}}" },
  editHint: {
    en: "Open incidents follow the change. Closed ones keep their targets.",
    id: "Insiden yang masih terbuka mengikuti perubahan ini. Yang sudah ditutup tetap memakai target lamanya.",
  },
  unit: { en: "Unit", id: "Satuan" },
  minute: { en: "minutes", id: "menit" },
  hour: { en: "hours", id: "jam" },
  day: { en: "days", id: "hari" },
  outOfRange: {
    en: "Give a time from 1 minute to 365 days.",
    id: "Isi waktu antara 1 menit dan 365 hari.",
  },
  save: { en: "Save", id: "Simpan" },
});
