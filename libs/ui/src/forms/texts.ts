import { defineTexts } from "../texts";

export const useTexts = defineTexts("forms", {
  cancel: { en: "Cancel", id: "Batal" },
});
