import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("roles", {
  roles: { en: "Roles", id: "Peran" },
  role: { en: "Role", id: "Peran" },
  kind: { en: "Type", id: "Jenis" },
  builtIn: { en: "Built-in", id: "Bawaan" },
  custom: { en: "Custom", id: "Khusus" },
  owner: {
    en: "Runs the company's account, its team included.",
    id: "Mengelola seluruh akun perusahaan, termasuk timnya.",
  },
  manager: {
    en: "Runs programs and decides on findings, but not on who has access.",
    id: "Mengelola program dan memutuskan temuan, tetapi tidak mengatur akses.",
  },
  viewer: {
    en: "Follows the work, and changes nothing.",
    id: "Memantau pekerjaan tanpa dapat mengubah apa pun.",
  },
  members: { en: "Members", id: "Anggota" },
  member: { en: "Member", id: "Anggota" },
  holders_one: { en: "{{count}} member", id: "{{count}} anggota" },
  holders_other: { en: "{{count}} members", id: "{{count}} anggota" },
  holdersTitle: {
    en: "Members with the role {{name}}",
    id: "Anggota dengan peran {{name}}",
  },
  noHolders: {
    en: "Nobody has this role",
    id: "Belum ada anggota dengan peran ini",
  },
  actions: { en: "Actions", id: "Tindakan" },
  limits: {
    en: "Built-in roles cannot be changed. A custom one can be deleted once nobody has it or is invited to it.",
    id: "Peran bawaan tidak dapat diubah. Peran khusus dapat dihapus setelah tidak dipakai oleh anggota maupun undangan.",
  },

  newRole: { en: "New role", id: "Peran baru" },
  edit: { en: "Edit", id: "Ubah" },
  editRole: { en: "Edit role", id: "Ubah peran" },
  appliesTo_one: {
    en: "Changes apply at once to the member who has this role.",
    id: "Perubahan langsung berlaku bagi {{count}} anggota dengan peran ini.",
  },
  appliesTo_other: {
    en: "Changes apply at once to the {{count}} members who have this role.",
    id: "Perubahan langsung berlaku bagi {{count}} anggota dengan peran ini.",
  },
  name: { en: "Role name", id: "Nama peran" },
  nameExample: { en: "Such as Developer", id: "Misalnya Pengembang" },
  permissions: { en: "Permissions", id: "Hak akses" },
  permissionsHint: {
    en: "A role can grant only what your own role holds.",
    id: "Sebuah peran hanya dapat memuat hak akses yang Anda miliki sendiri.",
  },
  chooseOne: {
    en: "Choose at least one permission.",
    id: "Pilih setidaknya satu hak akses.",
  },
  everythingHint: {
    en: "Includes the permissions that future releases add.",
    id: "Termasuk hak akses yang ditambahkan pada rilis mendatang.",
  },
  wholeModule: {
    en: "All, including future permissions",
    id: "Semua, termasuk hak akses mendatang",
  },
  exact: {
    en: "Never included by “All”.",
    id: "Tidak pernah tercakup dalam “Semua”.",
  },
  lacking: { en: "Needs “{{name}}” too.", id: "Juga memerlukan “{{name}}”." },
  save: { en: "Save role", id: "Simpan peran" },
  saved: { en: "Role saved", id: "Peran disimpan" },

  delete: { en: "Delete", id: "Hapus" },
  deleteTitle: { en: "Delete the role {{name}}?", id: "Hapus peran {{name}}?" },
  deleteHint: {
    en: "This cannot be undone.",
    id: "Tindakan ini tidak dapat dibatalkan.",
  },
  deleted: { en: "Role deleted", id: "Peran dihapus" },
});
