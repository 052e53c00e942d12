import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("internal-company", {
  company: { en: "Company", id: "Perusahaan" },
  companies: { en: "Companies", id: "Perusahaan" },
  profile: { en: "Profile", id: "Profil" },
  members: { en: "Members", id: "Anggota" },
  programs: { en: "Programs", id: "Program" },
  audit: { en: "Audit log", id: "Log audit" },
  account: { en: "Account", id: "Akun" },
  joined: { en: "Joined", id: "Bergabung" },
  twoFactor: { en: "Two-factor", id: "Verifikasi dua langkah" },
  required: { en: "Required", id: "Wajib" },
  optional: { en: "Optional", id: "Opsional" },
  configuration: { en: "Rating and features", id: "Penilaian dan fitur" },
  badge: { en: "Rating badge", id: "Lencana penilaian" },
  badgeHint: {
    en: "Guardians see it on the company's programs.",
    id: "Guardian melihatnya di program perusahaan ini.",
  },
  noBadge: { en: "No badge", id: "Tanpa lencana" },
  incident_response: { en: "Incident response", id: "Respons insiden" },
  scan: { en: "Projects and scans", id: "Proyek dan pemindaian" },
  on: { en: "On", id: "Aktif" },
  off: { en: "Off", id: "Nonaktif" },
  apply: { en: "Apply", id: "Terapkan" },
  applied: {
    en: "Rating and features saved.",
    id: "Penilaian dan fitur disimpan.",
  },
  suspendEffect: {
    en: "All its members are shut out at once and told by e-mail, and guardians no longer see its programs. Nothing is deleted.",
    id: "Semua anggotanya langsung kehilangan akses dan diberi tahu lewat email. Programnya tidak lagi terlihat oleh guardian. Tidak ada data yang dihapus.",
  },
  reinstateEffect: {
    en: "Its members can sign in again, and guardians see its programs as before.",
    id: "Anggotanya dapat masuk lagi, dan programnya kembali terlihat oleh guardian.",
  },
  name: { en: "Name", id: "Nama" },
  created: { en: "Created", id: "Dibuat" },
  searchMembers: { en: "Search members", id: "Cari anggota" },
  noMembers: { en: "No members", id: "Tidak ada anggota" },
  searchPrograms: { en: "Search programs", id: "Cari program" },
  noPrograms: { en: "No programs yet", id: "Belum ada program" },
  noProgramsHint: {
    en: "This company's programs are listed here from their first draft.",
    id: "Program perusahaan ini tercantum di sini sejak masih berupa draf.",
  },
});
