import { defineTexts } from "@ronda/ui";

export const useOverviewTexts = defineTexts("incident-overview", {
  details: { en: "Details", id: "Rincian" },
  clocks: { en: "Response times", id: "Waktu penanganan" },
  finding: { en: "From a finding", id: "Berasal dari temuan" },
  edit: { en: "Edit", id: "Ubah" },
  write: { en: "Write", id: "Tulis" },
  cancel: { en: "Cancel", id: "Batal" },
  "ask.summary": {
    en: "What happened, in a few sentences?",
    id: "Apa yang terjadi, dalam beberapa kalimat?",
  },
  "ask.impact": {
    en: "Which systems, data and people were affected, and for how long?",
    id: "Sistem, data, dan siapa saja yang terdampak, dan berapa lama?",
  },
  "ask.root_cause": {
    en: "What made it possible?",
    id: "Apa yang memungkinkan hal ini terjadi?",
  },
  "ask.lessons": {
    en: "What will be done differently?",
    id: "Apa yang akan diperbaiki ke depannya?",
  },
});
