import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("setup", {
  title: { en: "Set up Ronda", id: "Siapkan Ronda" },
  dismiss: { en: "Dismiss", id: "Sembunyikan" },
  dismissed: {
    en: "Checklist dismissed. Configuration can bring it back.",
    id: "Daftar disembunyikan. Tampilkan lagi lewat Konfigurasi.",
  },
  two_factor: {
    en: "Protect your account",
    id: "Lindungi akun Anda",
  },
  "two_factor.why": {
    en: "It can read every unpatched finding, so a password alone is not enough.",
    id: "Akun ini dapat membaca semua temuan yang belum diperbaiki, jadi kata sandi saja tidak cukup.",
  },
  "two_factor.go": {
    en: "Turn on two-factor",
    id: "Aktifkan verifikasi dua langkah",
  },
  mail: { en: "Deliver e-mail", id: "Pastikan email terkirim" },
  "mail.why": {
    en: "People join by a mailed link, so send yourself a test and see that it arrives.",
    id: "Pengguna bergabung lewat tautan di email, jadi kirim email uji dan pastikan email itu sampai.",
  },
  "mail.go": { en: "Test mail", id: "Uji email" },
  public_url: {
    en: "Serve Ronda over HTTPS",
    id: "Layani Ronda lewat HTTPS",
  },
  "public_url.why": {
    en: "Mailed links lead to this address, and passwords travel to it. Set RONDA_PUBLIC_URL to an https address and restart the server.",
    id: "Tautan di email mengarah ke alamat ini, dan kata sandi dikirim ke sana. Isi RONDA_PUBLIC_URL dengan alamat https, lalu mulai ulang server.",
  },
  database: { en: "Use PostgreSQL", id: "Gunakan PostgreSQL" },
  "database.why": {
    en: "The embedded database can lose recent writes in a power cut. Set DATABASE_URL before you hold real money; data is not carried over.",
    id: "Basis data bawaan dapat kehilangan data terbaru saat listrik padam. Isi DATABASE_URL sebelum mengelola uang sungguhan; data lama tidak ikut pindah.",
  },
  support_email: {
    en: "Give a support address",
    id: "Cantumkan alamat bantuan",
  },
  "support_email.why": {
    en: "People who are locked out need someone to write to.",
    id: "Pengguna yang tidak bisa masuk perlu tahu harus menghubungi siapa.",
  },
  "support_email.go": { en: "Add an address", id: "Tambahkan alamat" },
  billing: { en: "Say where companies pay", id: "Tentukan tujuan pembayaran" },
  "billing.why": {
    en: "A company cannot top up until its invoice can give your legal name and bank details.",
    id: "Perusahaan belum dapat mengisi saldo sebelum fakturnya memuat nama resmi dan rekening Anda.",
  },
  "billing.go": { en: "Set up invoices", id: "Siapkan faktur" },
  colleague: { en: "Invite a colleague", id: "Undang rekan kerja" },
  "colleague.why": {
    en: "Triage goes on while you are away, and a second superadmin can restore your access.",
    id: "Triase tetap berjalan saat Anda tidak ada, dan superadmin kedua dapat memulihkan akses Anda.",
  },
  "colleague.go": { en: "Invite staff", id: "Undang staf" },
});
