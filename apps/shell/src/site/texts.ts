import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("site", {
  navigation: { en: "Public pages", id: "Halaman publik" },
  menu: { en: "Menu", id: "Menu" },
  products: { en: "Products", id: "Produk" },
  "products.hint": {
    en: "What your team runs itself, from one dashboard.",
    id: "Dijalankan sendiri oleh tim Anda, dari satu dasbor.",
  },
  services: { en: "Services", id: "Layanan" },
  "services.hint": {
    en: "Private testing, by a team that our staff put together.",
    id: "Pengujian privat oleh tim yang dibentuk staf kami.",
  },
  useCases: { en: "Use cases", id: "Solusi" },
  "useCases.hint": {
    en: "Start from what you need to get done.",
    id: "Mulailah dari kebutuhan Anda.",
  },
  tools: { en: "Tools", id: "Alat" },
  "tools.hint": {
    en: "Free to use, with no account.",
    id: "Gratis dan tanpa akun.",
  },
  bookDemo: { en: "Book a demo", id: "Jadwalkan demo" },
  meetUs: { en: "Meet us", id: "Temui kami" },
  invitation: {
    en: "Not sure where to begin?",
    id: "Belum tahu harus mulai dari mana?",
  },
  invitationText: {
    en: "Tell us what you need to protect, and we will show you how Ronda can help.",
    id: "Ceritakan apa yang perlu Anda lindungi, dan kami tunjukkan bagaimana Ronda dapat membantu.",
  },
});
