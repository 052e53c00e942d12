import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("platform-configuration", {
  subtitle: {
    en: "What applies to everyone on this installation.",
    id: "Pengaturan yang berlaku bagi semua pengguna instalasi ini.",
  },
  joining: { en: "Joining", id: "Pendaftaran" },
  is_company_sign_up_open: {
    en: "Companies can register",
    id: "Perusahaan dapat mendaftar",
  },
  "is_company_sign_up_open.hint": {
    en: "Those already here can invite members either way.",
    id: "Perusahaan yang sudah terdaftar tetap dapat mengundang anggota.",
  },
  is_guardian_sign_up_open: {
    en: "Guardians can join",
    id: "Guardian dapat bergabung",
  },
  "is_guardian_sign_up_open.hint": {
    en: "Those already here can sign in either way.",
    id: "Guardian yang sudah bergabung tetap dapat masuk.",
  },
  referral_points: { en: "Points for a referral", id: "Poin per referal" },
  "referral_points.hint": {
    en: "From 0 to {{max}}. A guardian earns them when someone they referred passes the identity check.",
    id: "Dari 0 sampai {{max}}. Diperoleh guardian saat orang yang diajaknya lolos verifikasi identitas.",
  },
  security: { en: "Security and support", id: "Keamanan dan bantuan" },
  is_staff_two_factor_required: {
    en: "Require two-factor of staff",
    id: "Wajibkan verifikasi dua langkah bagi staf",
  },
  "is_staff_two_factor_required.hint": {
    en: "Staff who lack it must set it up before they can do anything else.",
    id: "Staf yang belum memakainya harus mengaktifkannya sebelum dapat bekerja.",
  },
  ownFirst: {
    en: "Turn on your own two-factor first.",
    id: "Aktifkan dulu verifikasi dua langkah Anda sendiri.",
  },
  support_email: { en: "Support e-mail", id: "Email bantuan" },
  "support_email.hint": {
    en: "Public. Shown to people who need help with their account.",
    id: "Bersifat publik. Ditampilkan kepada pengguna yang butuh bantuan akun.",
  },
  yes: { en: "Yes", id: "Ya" },
  no: { en: "No", id: "Tidak" },
  configuration: { en: "Configuration", id: "Konfigurasi" },
  readOnly: {
    en: "Only admins can change these.",
    id: "Hanya admin yang dapat mengubahnya.",
  },
  save: { en: "Save changes", id: "Simpan perubahan" },
  saved: { en: "Configuration saved.", id: "Konfigurasi disimpan." },
  checklist: { en: "Set-up checklist", id: "Daftar persiapan" },
  checklistDismissed: {
    en: "It was dismissed. Bring it back to see, on your dashboard, what this installation still lacks.",
    id: "Daftar ini disembunyikan. Tampilkan lagi untuk melihat di dasbor apa yang belum disiapkan.",
  },
  restore: { en: "Show the checklist", id: "Tampilkan daftar" },
});
