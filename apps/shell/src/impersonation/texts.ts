import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("impersonation", {
  title: { en: "Impersonation", id: "Masuk sebagai pengguna lain" },
  actingAs: {
    en: "Impersonating {{name}}",
    id: "Masuk sebagai {{name}}",
  },
  recorded: {
    en: "{{company}} · What you do is recorded under your name, {{staff}}.",
    id: "{{company}} · Tindakan Anda dicatat atas nama Anda, {{staff}}.",
  },
  timeLeft: { en: "{{time}} left", id: "Sisa {{time}}" },
  stop: { en: "Return to my account", id: "Kembali ke akun saya" },
  stopShort: { en: "Return", id: "Kembali" },
  ended: {
    en: "The impersonation has ended. You are back in your own account.",
    id: "Sesi masuk sebagai pengguna lain telah berakhir. Anda kembali ke akun Anda sendiri.",
  },
});
