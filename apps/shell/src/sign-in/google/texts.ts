import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("google", {
  failed: { en: "You are not signed in", id: "Anda belum masuk" },
  cancelled: {
    en: "Signing in with Google was cancelled.",
    id: "Proses masuk dengan Google dibatalkan.",
  },
  refused: {
    en: "Google did not confirm who you are. Try again, or use your e-mail and password.",
    id: "Google tidak mengonfirmasi identitas Anda. Coba lagi, atau gunakan email dan kata sandi.",
  },
  unasked: {
    en: "This sign-in was not started in this tab, or is already over.",
    id: "Proses masuk ini tidak dimulai di tab ini, atau sudah berakhir.",
  },
  again: { en: "Start again", id: "Mulai lagi" },
});
