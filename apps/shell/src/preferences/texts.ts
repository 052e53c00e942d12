import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("preferences", {
  language: { en: "Language: English", id: "Bahasa: Indonesia" },
  toDark: { en: "Switch to dark mode", id: "Beralih ke mode gelap" },
  toLight: { en: "Switch to light mode", id: "Beralih ke mode terang" },
});
