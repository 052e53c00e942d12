import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("guardian-onboarding", {
  profileTitle: { en: "Set up your profile", id: "Lengkapi profil Anda" },
  profileText: {
    en: "Choose the name that companies will know your findings by.",
    id: "Pilih nama yang akan dikenal perusahaan lewat temuan Anda.",
  },
  username: { en: "Username", id: "Nama pengguna" },
  usernameHint: {
    en: "Letters, digits, - and _. It cannot be changed once you have joined.",
    id: "Huruf, angka, - dan _. Tidak dapat diubah setelah Anda bergabung.",
  },
  available: {
    en: "@{{username}} is available.",
    id: "@{{username}} tersedia.",
  },
  taken: { en: "@{{username}} is taken.", id: "@{{username}} sudah dipakai." },
  phone: { en: "Phone (optional)", id: "Telepon (opsional)" },
  city: { en: "City (optional)", id: "Kota (opsional)" },
  bio: { en: "About you (optional)", id: "Tentang Anda (opsional)" },
  continue: { en: "Continue", id: "Lanjutkan" },
  experienceTitle: {
    en: "Tell us your experience",
    id: "Ceritakan pengalaman Anda",
  },
  experienceText: {
    en: "Every level is welcome, and you can change this later.",
    id: "Semua tingkat kami sambut, dan Anda dapat mengubahnya nanti.",
  },
  years: {
    en: "Experience in security testing",
    id: "Pengalaman menguji keamanan",
  },
  skills: { en: "What do you test?", id: "Apa yang Anda uji?" },
  skillsHint: { en: "Choose any that apply.", id: "Pilih semua yang sesuai." },
  website: {
    en: "Website or portfolio (optional)",
    id: "Situs atau portofolio (opsional)",
  },
  finish: { en: "Finish", id: "Selesai" },
});
