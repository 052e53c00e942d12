import { defineTexts } from "../texts";

export const useTexts = defineTexts("password", {
  password: { en: "Password", id: "Kata sandi" },
  show: { en: "Show password", id: "Tampilkan kata sandi" },
  hide: { en: "Hide password", id: "Sembunyikan kata sandi" },
  strength: { en: "Strength", id: "Kekuatan" },
  met: { en: "Met", id: "Terpenuhi" },
  unmet: { en: "Not met", id: "Belum terpenuhi" },
  generate: { en: "Generate", id: "Buatkan" },
  generated: {
    en: "Save this password somewhere safe before you go on.",
    id: "Simpan kata sandi ini di tempat yang aman sebelum melanjutkan.",
  },
});
