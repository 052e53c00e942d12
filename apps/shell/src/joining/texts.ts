import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("joining", {
  fullName: { en: "Full name", id: "Nama lengkap" },
  signedInAs: {
    en: "This browser is signed in as {{email}}. Sign out of that account to go on.",
    id: "Peramban ini sedang masuk sebagai {{email}}. Keluar dari akun itu untuk melanjutkan.",
  },
  signOut: { en: "Sign out", id: "Keluar" },
  stay: { en: "Stay signed in", id: "Tetap di akun ini" },
  twoFactor: {
    en: "Set up two-factor authentication",
    id: "Siapkan verifikasi dua langkah",
  },
  "twoFactor.company": {
    en: "{{company}} requires it of every member. It takes about a minute.",
    id: "{{company}} mewajibkannya bagi setiap anggota. Hanya perlu sekitar satu menit.",
  },
  "twoFactor.staff": {
    en: "It is required of all staff. It takes about a minute.",
    id: "Ini diwajibkan bagi seluruh staf. Hanya perlu sekitar satu menit.",
  },
});
