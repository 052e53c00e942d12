import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("programs", {
  private: { en: "PRIVATE", id: "PRIVAT" },
  invited: { en: "Invited", id: "Diundang" },
  submitStatus: { en: "SUBMIT", id: "DIAJUKAN" },
  deadline: { en: "Deadline", id: "Tenggat" },
  points: { en: "{{range}} points", id: "{{range}} poin" },
});
