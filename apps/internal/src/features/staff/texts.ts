import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("staff", {
  title: { en: "Staff", id: "Staf" },
  subtitle: {
    en: "The people who run this platform.",
    id: "Orang-orang yang mengelola platform ini.",
  },
  search: { en: "Search staff", id: "Cari staf" },
  empty: { en: "No staff yet", id: "Belum ada staf" },
  name: { en: "Name", id: "Nama" },
  role: { en: "Role", id: "Peran" },
  superadmin: {
    en: "All that an admin can do, and manages other superadmins.",
    id: "Semua wewenang admin, ditambah mengelola superadmin lain.",
  },
  admin: {
    en: "Triages findings, checks identities, and manages accounts and settings.",
    id: "Melakukan triase, memeriksa identitas, serta mengelola akun dan pengaturan.",
  },
  finance: {
    en: "Reads names, statuses and money. Sees no findings or identity papers.",
    id: "Melihat nama, status, dan keuangan. Tidak melihat temuan atau dokumen identitas.",
  },
  invite: { en: "Invite staff", id: "Undang staf" },
  inviteEffect: {
    en: "They get a link by e-mail, and choose their own password.",
    id: "Ia akan menerima tautan lewat email, lalu membuat kata sandinya sendiri.",
  },
  email: { en: "E-mail", id: "Email" },
  send: { en: "Send invitation", id: "Kirim undangan" },
  invited: { en: "{{email}} is invited.", id: "{{email}} sudah diundang." },
  actions: { en: "Actions", id: "Tindakan" },
  actionsFor: { en: "Actions for {{name}}", id: "Tindakan untuk {{name}}" },
  change_role: { en: "Change role", id: "Ubah peran" },
  roleOf: { en: "Change the role of {{name}}", id: "Ubah peran {{name}}" },
  roleEffect: {
    en: "The new role applies at once.",
    id: "Peran baru langsung berlaku.",
  },
  roleChanged: { en: "Role changed.", id: "Peran diubah." },
  remove: { en: "Remove", id: "Keluarkan" },
  removeQuestion: { en: "Remove {{name}}?", id: "Keluarkan {{name}}?" },
  removeEffect: {
    en: "Their account is closed for good, and what they did stays in the audit log. To shut them out for a while, suspend them instead.",
    id: "Akunnya ditutup selamanya, dan tindakannya tetap tercatat di log audit. Untuk menutup akses sementara, tangguhkan saja.",
  },
  removed: { en: "{{name}} is removed.", id: "{{name}} dikeluarkan." },
});
