import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("sign-in", {
  signIn: { en: "Sign in", id: "Masuk" },
  title: { en: "Sign in to Ronda", id: "Masuk ke Ronda" },
  "welcome.anyone": {
    en: "Welcome back. Use the e-mail address of your account.",
    id: "Selamat datang kembali. Gunakan email akun Anda.",
  },
  "welcome.guardian": {
    en: "Welcome back, guardian. Your programs are waiting.",
    id: "Selamat datang kembali, guardian. Program Anda sudah menanti.",
  },
  "welcome.company": {
    en: "Welcome back. See what guardians have found for you.",
    id: "Selamat datang kembali. Lihat temuan para guardian untuk Anda.",
  },
  email: { en: "E-mail", id: "Email" },
  demo: { en: "Or try a demo account", id: "Atau coba akun demo" },
  headline: {
    en: "Someone is always keeping watch.",
    id: "Selalu ada yang berjaga.",
  },
  pitch: {
    en: "Ronda brings companies together with the researchers who find their vulnerabilities first.",
    id: "Ronda mempertemukan perusahaan dengan para peneliti yang lebih dulu menemukan kerentanannya.",
  },
  report: { en: "Report", id: "Laporkan" },
  reportText: {
    en: "Guardians submit findings, with private evidence.",
    id: "Guardian mengirim temuan beserta bukti yang terjaga.",
  },
  triage: { en: "Validate", id: "Validasi" },
  triageText: {
    en: "Each one is reproduced and scored with CVSS.",
    id: "Setiap temuan diuji dan dinilai dengan CVSS.",
  },
  reward: { en: "Reward", id: "Beri imbalan" },
  rewardText: {
    en: "Accepted findings are rewarded, fixed and retested.",
    id: "Temuan sah diberi imbalan, diperbaiki, dan diuji ulang.",
  },
});
