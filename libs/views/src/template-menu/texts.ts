import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("template-menu", {
  en: { en: "In English", id: "Bahasa Inggris" },
  id: { en: "In Indonesian", id: "Bahasa Indonesia" },
  replaceTitle: { en: "Replace your text?", id: "Ganti teks Anda?" },
  replace: { en: "Replace", id: "Ganti" },
});
