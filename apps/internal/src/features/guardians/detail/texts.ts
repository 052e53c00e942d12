import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("internal-guardian", {
  guardian: { en: "Guardian", id: "Guardian" },
  guardians: { en: "Guardians", id: "Guardian" },
  overview: { en: "Overview", id: "Ringkasan" },
  audit: { en: "Audit log", id: "Log audit" },
  points: { en: "Points", id: "Poin" },
  rank: { en: "Rank: {{rank}}", id: "Peringkat: {{rank}}" },
  findings: { en: "Findings", id: "Temuan" },
  accepted: { en: "{{count}} accepted", id: "{{count}} diterima" },
  balance: { en: "Wallet balance", id: "Saldo dompet" },
  earned: { en: "Total earned", id: "Total pendapatan" },
  account: { en: "Account", id: "Akun" },
  email: { en: "E-mail", id: "Email" },
  joined: { en: "Joined", id: "Bergabung" },
  referredBy: { en: "Referred by", id: "Referal dari" },
  profile: { en: "Profile", id: "Profil" },
  phone: { en: "Phone", id: "Telepon" },
  city: { en: "City", id: "Kota" },
  website: { en: "Website", id: "Situs web" },
  experience: { en: "Experience", id: "Pengalaman" },
  skills: { en: "Skills", id: "Keahlian" },
});
