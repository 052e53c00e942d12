import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("checklist-templates", {
  title: { en: "Checklists", id: "Checklist" },
  subtitle: {
    en: "What guardians work through on each target of a pentest.",
    id: "Daftar yang dikerjakan guardian pada setiap target pentest.",
  },
  import: { en: "Import", id: "Impor" },
  add: { en: "New checklist", id: "Checklist baru" },
  checklist: { en: "Checklist", id: "Checklist" },
  items: { en: "Items", id: "Butir" },
  updated: { en: "Updated", id: "Diperbarui" },
  defaultFor: { en: "Default for: {{types}}", id: "Bawaan untuk: {{types}}" },
  defaults: { en: "Defaults", id: "Checklist bawaan" },
  defaultsHint: {
    en: "A new target gets the checklist of its asset type. Targets that have one keep it.",
    id: "Target baru mendapat checklist sesuai jenis asetnya. Target yang sudah punya tidak berubah.",
  },
  defaultSaved: { en: "Default saved", id: "Checklist bawaan disimpan" },
});
