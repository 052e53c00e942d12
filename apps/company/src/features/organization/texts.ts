import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("organization", {
  title: { en: "Organization", id: "Organisasi" },
  subtitle: {
    en: "Who is on your team, what they may do, and what they did.",
    id: "Anggota tim Anda, hak aksesnya, dan riwayat tindakannya.",
  },
  sections: { en: "Organization settings", id: "Pengaturan organisasi" },
  members: { en: "Members", id: "Anggota" },
  roles: { en: "Roles", id: "Peran" },
  security: { en: "Security", id: "Keamanan" },
  audit: { en: "Audit log", id: "Log audit" },
  you: { en: "{{name}} (you)", id: "{{name}} (Anda)" },
});
