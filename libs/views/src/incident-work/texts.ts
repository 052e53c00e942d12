import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("incident-work", {
  reason: { en: "Reason", id: "Alasan" },
});
