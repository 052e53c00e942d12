import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("billing", {
  title: { en: "Billing", id: "Penagihan" },
  subtitle: {
    en: "The funds that pay your programs' rewards.",
    id: "Dana untuk membayar imbalan program Anda.",
  },
  overview: { en: "Funds", id: "Dana" },
  topUps: { en: "Invoices", id: "Faktur" },
  statement: { en: "Statement", id: "Laporan dana" },
  invoice: { en: "Invoice", id: "Faktur" },
  notReady: {
    en: "Top-ups are not open yet: Ronda's staff have yet to enter the account to transfer to.",
    id: "Pengisian saldo belum dibuka: staf Ronda belum memasukkan rekening tujuan transfer.",
  },
});
