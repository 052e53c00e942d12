import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("links", {
  signIn: { en: "Sign in", id: "Masuk" },
  backToSignIn: { en: "Back to sign-in", id: "Kembali ke halaman masuk" },
  home: { en: "Go to your account", id: "Buka akun Anda" },
  forgot: { en: "Forgot password?", id: "Lupa kata sandi?" },

  expired: { en: "This link has expired", id: "Tautan ini sudah kedaluwarsa" },
  expiredText: {
    en: "For your safety, a link works only for a limited time.",
    id: "Demi keamanan Anda, tautan hanya berlaku dalam waktu terbatas.",
  },
  used: {
    en: "This link has already been used",
    id: "Tautan ini sudah digunakan",
  },
  usedText: {
    en: "For your safety, a link works only once.",
    id: "Demi keamanan Anda, tautan hanya berlaku satu kali.",
  },
  taken: {
    en: "This link can no longer be used",
    id: "Tautan ini tidak dapat digunakan lagi",
  },
  takenText: {
    en: "The address that it was sent to is already in use here. Sign in with it, or reset its password.",
    id: "Alamat tujuannya sudah dipakai di sini. Masuk dengan alamat itu, atau atur ulang kata sandinya.",
  },
  unknown: { en: "This link is not valid", id: "Tautan ini tidak valid" },
  unknownText: {
    en: "It may have been withdrawn, or cut short when it was copied.",
    id: "Tautan ini mungkin sudah dibatalkan, atau terpotong saat disalin.",
  },
  "next.verification": {
    en: "Sign in, and you can ask for a new one if your address still needs it.",
    id: "Silakan masuk. Anda dapat meminta tautan baru jika alamat Anda belum terverifikasi.",
  },
  "next.email_change": {
    en: "You can see and change your address in your security settings.",
    id: "Anda dapat melihat dan mengubah alamat Anda di pengaturan keamanan.",
  },
  "next.reset": {
    en: "You can ask for a new one with your e-mail address.",
    id: "Anda dapat meminta tautan baru dengan alamat email Anda.",
  },
  "next.invitation": {
    en: "If you have joined, sign in. If not, ask whoever invited you for a new invitation.",
    id: "Jika sudah bergabung, silakan masuk. Jika belum, mintalah undangan baru kepada pengundang Anda.",
  },
  renew: { en: "Send a new link", id: "Kirim tautan baru" },
  askAgain: { en: "Ask for a new link", id: "Minta tautan baru" },
  checkMail: { en: "Check your e-mail", id: "Periksa email Anda" },
  renewed: {
    en: "A new link is on its way to {{email}}.",
    id: "Tautan baru sedang dikirim ke {{email}}.",
  },

  forgotTitle: { en: "Forgot your password?", id: "Lupa kata sandi?" },
  forgotText: {
    en: "Enter your e-mail address to get a link for choosing a new one.",
    id: "Masukkan alamat email Anda untuk menerima tautan pembuatan kata sandi baru.",
  },
  sendLink: { en: "Send reset link", id: "Kirim tautan" },
  asked: {
    en: "If {{email}} has an account, a link to reset its password is on its way.",
    id: "Jika {{email}} memiliki akun, tautan untuk mengatur ulang kata sandinya sedang dikirim.",
  },
  otherAddress: { en: "Use another address", id: "Gunakan alamat lain" },

  resetTitle: { en: "Choose a new password", id: "Buat kata sandi baru" },
  resetText: {
    en: "Every other device will be signed out.",
    id: "Akun Anda akan dikeluarkan dari semua perangkat lain.",
  },
  email: { en: "E-mail", id: "Email" },
  newPassword: { en: "New password", id: "Kata sandi baru" },
  reset: { en: "Reset password", id: "Atur ulang kata sandi" },
  resetDone: {
    en: "Your password is changed",
    id: "Kata sandi Anda sudah diubah",
  },
  resetDoneText: {
    en: "Use the new one from now on.",
    id: "Gunakan kata sandi baru itu mulai sekarang.",
  },

  verifyTitle: {
    en: "Verify your e-mail address",
    id: "Verifikasi alamat email Anda",
  },
  verifyText: {
    en: "Enter the password that you chose when you registered. If you did not register, close this page.",
    id: "Masukkan kata sandi yang Anda buat saat mendaftar. Jika Anda tidak mendaftar, tutup halaman ini.",
  },
  changeText: {
    en: "Enter your account's password to move it to this address, or open the link where you are signed in. If you did not ask for this, close this page.",
    id: "Masukkan kata sandi akun Anda untuk memindahkannya ke alamat ini, atau buka tautan di tempat Anda sudah masuk. Jika Anda tidak memintanya, tutup halaman ini.",
  },
  change: { en: "Use this address", id: "Gunakan alamat ini" },
  verifyFor: {
    en: "This link is for {{email}}.",
    id: "Tautan ini untuk {{email}}.",
  },
  verify: { en: "Verify and sign in", id: "Verifikasi dan masuk" },
  verified: {
    en: "Your e-mail address is verified.",
    id: "Alamat email Anda terverifikasi.",
  },
  notConfirmed: {
    en: "The address could not be confirmed",
    id: "Alamat gagal dikonfirmasi",
  },
  changed: {
    en: "Your e-mail address is changed",
    id: "Alamat email Anda sudah diubah",
  },
  changedText: {
    en: "From now on, sign in with {{email}}.",
    id: "Mulai sekarang, masuklah dengan {{email}}.",
  },

  joinCompany: { en: "Join {{company}}", id: "Bergabung dengan {{company}}" },
  joinStaff: {
    en: "Join the staff of Ronda",
    id: "Bergabung sebagai staf Ronda",
  },
  invitedBy: {
    en: "{{inviter}} has invited {{email}}, with the role {{role}}.",
    id: "{{inviter}} mengundang {{email}} dengan peran {{role}}.",
  },
  invited: {
    en: "{{email}} is invited, with the role {{role}}.",
    id: "{{email}} diundang dengan peran {{role}}.",
  },
  accept: { en: "Accept invitation", id: "Terima undangan" },
});
