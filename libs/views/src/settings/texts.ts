import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("settings", {
  title: { en: "Settings", id: "Pengaturan" },
  subtitle: {
    en: "Your own account, and how it is protected.",
    id: "Akun pribadi Anda dan pengamanannya.",
  },
  profile: { en: "Profile", id: "Profil" },
  identity: { en: "Identity", id: "Identitas" },
  security: { en: "Security", id: "Keamanan" },
  tokens: { en: "API tokens", id: "Token API" },
  notifications: { en: "Notifications", id: "Notifikasi" },
  referral: { en: "Referral", id: "Referal" },
  privacy: { en: "Privacy", id: "Privasi" },
  save: { en: "Save changes", id: "Simpan perubahan" },
  inPerson: {
    en: "You are impersonating this person. Only they can do these things.",
    id: "Anda sedang masuk sebagai orang ini. Hanya dia yang dapat melakukan hal-hal berikut.",
  },
});
