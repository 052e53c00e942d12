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
  forgot: { en: "Forgot password?", id: "Lupa kata sandi?" },
  researcher: { en: "A security researcher?", id: "Peneliti keamanan?" },
  joinAsGuardian: { en: "Join as a guardian", id: "Gabung sebagai guardian" },
  wantTesting: {
    en: "Want your systems tested?",
    id: "Ingin sistem Anda diuji?",
  },
  registerCompany: { en: "Register your company", id: "Daftarkan perusahaan" },
  google: { en: "Continue with Google", id: "Lanjutkan dengan Google" },
  support: { en: "For help, write to", id: "Untuk bantuan, hubungi" },
  twoFactor: { en: "Two-factor authentication", id: "Verifikasi dua langkah" },
  "app.ask": {
    en: "Enter the six-digit code from your authenticator app.",
    id: "Masukkan enam digit kode dari aplikasi autentikator Anda.",
  },
  "app.code": { en: "Authentication code", id: "Kode autentikasi" },
  "app.use": {
    en: "Use the authenticator app",
    id: "Gunakan aplikasi autentikator",
  },
  "recovery.ask": {
    en: "Enter one of the recovery codes that you saved. Each works once.",
    id: "Masukkan salah satu kode pemulihan yang Anda simpan. Setiap kode berlaku sekali.",
  },
  "recovery.code": { en: "Recovery code", id: "Kode pemulihan" },
  "recovery.use": { en: "Use a recovery code", id: "Gunakan kode pemulihan" },
  verify: { en: "Verify", id: "Verifikasi" },
  back: { en: "Back", id: "Kembali" },
  demoMail: {
    en: "The demo sends no mail.",
    id: "Demo ini tidak mengirim email.",
  },
  openMailbox: { en: "Open its mailbox", id: "Buka kotak suratnya" },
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
