import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("site-topic", {
  steps: { en: "How it works", id: "Cara kerjanya" },
  points: { en: "What you get", id: "Yang Anda dapatkan" },
  "more.products": { en: "More products", id: "Produk lainnya" },
  "more.services": { en: "More services", id: "Layanan lainnya" },
  "more.useCases": { en: "More use cases", id: "Solusi lainnya" },
});
