import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("organization-security", {
  twoFactor: { en: "Two-factor", id: "Verifikasi dua langkah" },
  twoFactorHint: {
    en: "With it, a stolen password is not enough to read your findings.",
    id: "Dengan ini, kata sandi yang dicuri tidak cukup untuk membaca temuan Anda.",
  },
  switch: {
    en: "Require two-factor of every member",
    id: "Wajibkan verifikasi dua langkah bagi semua anggota",
  },
  switchHint: {
    en: "A member without it must set it up before doing anything else.",
    id: "Anggota yang belum memakainya harus mengaktifkannya sebelum melanjutkan.",
  },
  inPerson: {
    en: "This cannot be changed while impersonating.",
    id: "Pengaturan ini tidak dapat diubah saat masuk sebagai orang lain.",
  },
  yoursFirst: {
    en: "Turn it on for your own account first.",
    id: "Aktifkan dahulu untuk akun Anda sendiri.",
  },
  setUp: { en: "Set up two-factor", id: "Atur verifikasi dua langkah" },

  without: {
    en: "Members without two-factor",
    id: "Anggota tanpa verifikasi dua langkah",
  },
  lacking_one: {
    en: "{{count}} of {{total}} signs in with no second factor.",
    id: "{{count}} dari {{total}} anggota belum memakainya.",
  },
  lacking_other: {
    en: "{{count}} of {{total}} sign in with no second factor.",
    id: "{{count}} dari {{total}} anggota belum memakainya.",
  },
  everyone: {
    en: "Every member has it on",
    id: "Semua anggota sudah memakainya",
  },

  "require.title": {
    en: "Require two-factor?",
    id: "Wajibkan verifikasi dua langkah?",
  },
  "require.hint": {
    en: "Nobody will be able to turn it off, and new members will set it up as they join.",
    id: "Anggota tidak dapat lagi menonaktifkannya, dan anggota baru mengaturnya saat bergabung.",
  },
  held_one: {
    en: "{{count}} member does not have it yet, and can do nothing else until it is set up.",
    id: "{{count}} anggota belum memakainya, dan tidak dapat melakukan hal lain sebelum mengaktifkannya.",
  },
  held_other: {
    en: "{{count}} members do not have it yet, and can do nothing else until they set it up.",
    id: "{{count}} anggota belum memakainya, dan tidak dapat melakukan hal lain sebelum mengaktifkannya.",
  },
  "require.confirm": { en: "Require it", id: "Wajibkan" },
  "require.done": {
    en: "Two-factor is now required",
    id: "Verifikasi dua langkah kini diwajibkan",
  },
  "stop.title": {
    en: "Stop requiring two-factor?",
    id: "Hentikan kewajiban verifikasi dua langkah?",
  },
  "stop.hint": {
    en: "Members keep theirs, but each will be free to turn it off.",
    id: "Yang sudah aktif tetap berlaku, tetapi setiap anggota bebas menonaktifkannya.",
  },
  "stop.confirm": { en: "Stop requiring it", id: "Hentikan" },
  "stop.done": {
    en: "Two-factor is now optional",
    id: "Verifikasi dua langkah tidak lagi diwajibkan",
  },
});
