import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("programs", {
  private: { en: "PRIVATE", id: "PRIVAT" },
  invited: { en: "Invited", id: "Diundang" },
  submitStatus: { en: "SUBMIT", id: "AJUKAN" },
  deadline: { en: "Deadline", id: "Tenggat" },
  notEligible: { en: "Points only", id: "Hanya poin" },
  paidFrom: { en: "Paid from {{severity}}", id: "Dibayar mulai {{severity}}" },
  cappedAt: {
    en: "Paid up to {{severity}}",
    id: "Dibayar hingga {{severity}}",
  },
  points: { en: "{{range}} points", id: "{{range}} poin" },
  "funding.funded": {
    en: "The budget covers the program's largest reward.",
    id: "Anggaran cukup untuk imbalan terbesar program ini.",
  },
  "funding.low": {
    en: "The budget is less than the largest reward, so a reward may have to wait for funds.",
    id: "Anggaran di bawah imbalan terbesar, jadi imbalan mungkin harus menunggu dana.",
  },
  "funding.unfunded": {
    en: "Rewards that the budget cannot pay are recorded as owed, and paid when the company adds funds.",
    id: "Imbalan yang tidak tertutup anggaran dicatat sebagai terutang, lalu dibayar setelah perusahaan menambah dana.",
  },
});
