import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("register", {
  companyTitle: {
    en: "Register your company",
    id: "Daftarkan perusahaan Anda",
  },
  companyText: {
    en: "Hear of your vulnerabilities from researchers, before anyone else finds them.",
    id: "Ketahui kerentanan Anda dari para peneliti, sebelum pihak lain menemukannya.",
  },
  guardianTitle: { en: "Join as a guardian", id: "Gabung sebagai guardian" },
  guardianText: {
    en: "Test the systems of companies that invite it, and earn rewards for what you find.",
    id: "Uji sistem perusahaan yang mengundang Anda, dan raih imbalan atas temuan Anda.",
  },
  companyName: { en: "Company name", id: "Nama perusahaan" },
  create: { en: "Create account", id: "Buat akun" },
  haveAccount: { en: "Already have an account?", id: "Sudah punya akun?" },
  signIn: { en: "Sign in", id: "Masuk" },
  closed: { en: "Registration is closed", id: "Pendaftaran ditutup" },
  "closed.company": {
    en: "This site is not taking new companies at the moment.",
    id: "Situs ini sedang tidak menerima perusahaan baru.",
  },
  "closed.guardian": {
    en: "This site is not taking new guardians at the moment.",
    id: "Situs ini sedang tidak menerima guardian baru.",
  },
  referredBy: {
    en: "@{{username}} invites you to Ronda.",
    id: "@{{username}} mengajak Anda bergabung di Ronda.",
  },
  unknownReferral: {
    en: "We do not recognise this referral link, but you can still join.",
    id: "Tautan referal ini tidak kami kenali, tetapi Anda tetap dapat bergabung.",
  },
});
