import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("members", {
  members: { en: "Members", id: "Anggota" },
  search: { en: "Search by name or e-mail", id: "Cari nama atau email" },
  empty: { en: "No members yet", id: "Belum ada anggota" },
  name: { en: "Name", id: "Nama" },
  email: { en: "E-mail", id: "Email" },
  role: { en: "Role", id: "Peran" },
  twoFactor: { en: "Two-factor", id: "Dua langkah" },
  on: { en: "On", id: "Aktif" },
  off: { en: "Off", id: "Nonaktif" },
  lastSignIn: { en: "Last sign-in", id: "Terakhir masuk" },
  joined: { en: "Joined", id: "Bergabung" },
  actions: { en: "Actions", id: "Tindakan" },

  invite: { en: "Invite member", id: "Undang anggota" },
  inviteTitle: { en: "Invite a member", id: "Undang anggota" },
  inviteHint: {
    en: "They get a link by e-mail, and choose their own password.",
    id: "Ia menerima tautan lewat email, lalu membuat kata sandinya sendiri.",
  },
  send: { en: "Send invitation", id: "Kirim undangan" },
  invited: { en: "Invitation sent", id: "Undangan dikirim" },

  change_role: { en: "Change role", id: "Ubah peran" },
  changeRoleTitle: {
    en: "Change the role of {{name}}",
    id: "Ubah peran {{name}}",
  },
  changeRoleHint: {
    en: "The new role applies at once, even while they are signed in.",
    id: "Peran baru langsung berlaku, meskipun ia sedang masuk.",
  },
  changeOwnRoleHint: {
    en: "This is your own role. What you give up, only someone else can give back.",
    id: "Ini peran Anda sendiri. Hak akses yang Anda lepas hanya dapat dikembalikan oleh orang lain.",
  },
  roleChanged: { en: "Role changed", id: "Peran diubah" },

  remove: { en: "Remove", id: "Keluarkan" },
  removeTitle: { en: "Remove {{name}}?", id: "Keluarkan {{name}}?" },
  removeHint: {
    en: "They are signed out at once, and their account is closed. What they did stays on record, and {{email}} can be invited again.",
    id: "Aksesnya langsung berakhir dan akunnya ditutup. Riwayat tindakannya tetap tercatat, dan {{email}} dapat diundang kembali.",
  },
  removed: { en: "Member removed", id: "Anggota dikeluarkan" },
});
