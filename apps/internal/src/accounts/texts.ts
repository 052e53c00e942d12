import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("accounts", {
  name: { en: "Name", id: "Nama" },
  status: { en: "Status", id: "Status" },
  active: { en: "Active", id: "Aktif" },
  suspended: { en: "Suspended", id: "Ditangguhkan" },
  suspendedSince: {
    en: "Suspended since {{date}}",
    id: "Ditangguhkan sejak {{date}}",
  },
  copySignUp: { en: "Copy the sign-up link", id: "Salin tautan pendaftaran" },
  signUpClosed: {
    en: "Sign-up is closed in Configuration",
    id: "Pendaftaran ditutup di Konfigurasi",
  },
  twoFactor: { en: "Two-factor", id: "Dua langkah" },
  on: { en: "On", id: "Aktif" },
  off: { en: "Off", id: "Nonaktif" },
  lastSignIn: { en: "Last sign-in", id: "Terakhir masuk" },
  never: { en: "Never", id: "Belum pernah" },
  reason: { en: "Reason", id: "Alasan" },
  reasonRecorded: {
    en: "Kept in the audit log, where only admins can read it.",
    id: "Disimpan di log audit, dan hanya dapat dibaca admin.",
  },
  suspend: { en: "Suspend", id: "Tangguhkan" },
  "suspend.question": { en: "Suspend {{name}}?", id: "Tangguhkan {{name}}?" },
  "suspend.effect": {
    en: "They are signed out everywhere at once, and cannot sign in until they are reinstated. They are told by e-mail. Nothing is deleted.",
    id: "Semua sesinya langsung berakhir, dan ia tidak dapat masuk sampai akunnya dipulihkan. Ia diberi tahu lewat email. Tidak ada data yang dihapus.",
  },
  "suspend.done": {
    en: "{{name}} is suspended.",
    id: "{{name}} ditangguhkan.",
  },
  reinstate: { en: "Reinstate", id: "Pulihkan" },
  "reinstate.question": { en: "Reinstate {{name}}?", id: "Pulihkan {{name}}?" },
  "reinstate.effect": {
    en: "They can sign in again, with the access they had before.",
    id: "Ia dapat masuk lagi, dengan akses yang sama seperti sebelumnya.",
  },
  "reinstate.done": {
    en: "{{name}} is reinstated.",
    id: "{{name}} dipulihkan.",
  },
  reset_two_factor: {
    en: "Reset two-factor",
    id: "Atur ulang dua langkah",
  },
  "reset_two_factor.question": {
    en: "Reset two-factor for {{name}}?",
    id: "Atur ulang verifikasi dua langkah {{name}}?",
  },
  "reset_two_factor.effect": {
    en: "Their authenticator and recovery codes stop working, and they are signed out. The password alone will then open the account, so first make sure that it is really them who asks.",
    id: "Aplikasi autentikator dan kode pemulihannya tidak berlaku lagi, dan semua sesinya berakhir. Akun lalu dapat dibuka dengan kata sandi saja, jadi pastikan dulu bahwa yang meminta memang pemiliknya.",
  },
  "reset_two_factor.done": {
    en: "Two-factor is off for {{name}}.",
    id: "Verifikasi dua langkah {{name}} dinonaktifkan.",
  },
});
