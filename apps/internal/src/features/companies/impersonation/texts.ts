import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("internal-impersonation", {
  pickCompany: {
    en: "Impersonate: choose a company",
    id: "Masuk sebagai: pilih perusahaan",
  },
  pickMember: {
    en: "Choose a member of {{name}}",
    id: "Pilih anggota {{name}}",
  },
  search: { en: "Search companies", id: "Cari perusahaan" },
  company: { en: "Company", id: "Perusahaan" },
  action: { en: "Action", id: "Tindakan" },
  choose: { en: "Choose", id: "Pilih" },
  chooseNamed: { en: "Choose {{name}}", id: "Pilih {{name}}" },
  back: { en: "All companies", id: "Semua perusahaan" },
  noCompany: { en: "No company found", id: "Perusahaan tidak ditemukan" },
  noCompanyHint: {
    en: "A suspended company's members cannot be impersonated.",
    id: "Anda tidak dapat masuk sebagai anggota perusahaan yang ditangguhkan.",
  },
  noMember: { en: "No members", id: "Tidak ada anggota" },
  impersonate: { en: "Impersonate", id: "Masuk sebagai" },
  impersonateNamed: {
    en: "Impersonate {{name}}",
    id: "Masuk sebagai {{name}}",
  },
  allows: {
    en: "For up to {{minutes}} minutes, this tab sees what they see and can do what their role allows.",
    id: "Selama paling lama {{minutes}} menit, tab ini menampilkan apa yang ia lihat dan dapat melakukan apa yang diizinkan perannya.",
  },
  forbids: {
    en: "You cannot change their credentials, manage their team, accept a finding or move money.",
    id: "Anda tidak dapat mengubah kredensialnya, mengelola timnya, menerima temuan, atau memindahkan uang.",
  },
  recorded: {
    en: "What you do is recorded under both your names.",
    id: "Tindakan Anda dicatat atas nama Anda berdua.",
  },
  reasonHint: {
    en: "Kept in the audit log, which the company can read.",
    id: "Disimpan di log audit, yang dapat dibaca perusahaan tersebut.",
  },
  start: { en: "Start impersonating", id: "Mulai" },
});
