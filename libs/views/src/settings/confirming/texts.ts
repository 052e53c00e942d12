import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("confirming", {
  currentPassword: { en: "Current password", id: "Kata sandi saat ini" },
  signInAgain: { en: "Sign in again", id: "Masuk ulang" },
});
