import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("balance", {
  balance: { en: "Your balance", id: "Saldo Anda" },
  unavailable: { en: "Unavailable", id: "Tidak tersedia" },
});
