import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("onboarding", {
  steps: { en: "Steps", id: "Langkah" },
  verify: { en: "Verify e-mail", id: "Verifikasi email" },
  profile: { en: "Profile", id: "Profil" },
  experience: { en: "Experience", id: "Pengalaman" },
  company: { en: "Company profile", id: "Profil perusahaan" },
  program: { en: "First program", id: "Program pertama" },
  report: { en: "Sample report", id: "Contoh laporan" },
  checkMail: { en: "Check your e-mail", id: "Periksa email Anda" },
  checkMailText: {
    en: "A message is on its way to {{email}}. Open the link in it, on any device, to go on.",
    id: "Sebuah pesan sedang dikirim ke {{email}}. Buka tautan di dalamnya, dari perangkat mana pun, untuk melanjutkan.",
  },
  spam: {
    en: "Nothing after a few minutes? Look in your spam folder, or ask for another.",
    id: "Belum masuk setelah beberapa menit? Periksa folder spam, atau minta dikirim ulang.",
  },
  resend: { en: "Send it again", id: "Kirim ulang" },
  resent: {
    en: "Another message is on its way.",
    id: "Pesan baru sedang dikirim.",
  },
  wrongAddress: {
    en: "Wrong address? Start again",
    id: "Alamat salah? Mulai dari awal",
  },
});
