import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("test-credentials", {
  title: { en: "Test credentials", id: "Kredensial uji" },
  hint: {
    en: "Stored encrypted. Every reveal is recorded.",
    id: "Disimpan terenkripsi. Setiap kali ditampilkan akan tercatat.",
  },
  teamOnlyHint: {
    en: "Stored encrypted, and shown only to the guardians on the team. Neither the company nor staff can read one back.",
    id: "Disimpan terenkripsi dan hanya ditampilkan kepada guardian dalam tim. Perusahaan maupun staf tidak dapat membacanya kembali.",
  },
  empty: { en: "No test credentials", id: "Belum ada kredensial uji" },
  emptyToManage: {
    en: "Share test accounts or API keys here, never in the policy.",
    id: "Bagikan akun uji atau kunci API di sini, jangan di dalam kebijakan.",
  },
  emptyToRead: {
    en: "Test accounts that the company shares are listed here.",
    id: "Akun uji yang dibagikan perusahaan tercantum di sini.",
  },
  everyone: { en: "Every member", id: "Semua anggota" },
  onlyFor: { en: "Only {{name}}", id: "Hanya {{name}}" },
  changed: { en: "changed", id: "diubah" },
  reveal: { en: "Reveal", id: "Tampilkan" },
  hide: { en: "Hide", id: "Sembunyikan" },
  hidesItself: {
    en: "Hidden again after {{seconds}} seconds.",
    id: "Disembunyikan lagi setelah {{seconds}} detik.",
  },
  copyUsername: { en: "Copy username", id: "Salin nama pengguna" },
  copySecret: { en: "Copy secret", id: "Salin kunci" },

  add: { en: "Add credential", id: "Tambah kredensial" },
  addShort: { en: "Add", id: "Tambah" },
  edit: { en: "Edit", id: "Ubah" },
  editTitle: { en: "Edit credential", id: "Ubah kredensial" },
  replace: { en: "Replace", id: "Ganti" },
  replaceTitle: { en: "Replace credential", id: "Ganti kredensial" },
  replaceHint: {
    en: "What is stored cannot be read back. Type the username, password and notes again: they replace all three.",
    id: "Isi yang tersimpan tidak dapat dibaca kembali. Ketik ulang nama pengguna, kata sandi, dan catatannya: ketiganya akan diganti.",
  },
  save: { en: "Save", id: "Simpan" },
  saved: { en: "Credential saved", id: "Kredensial disimpan" },
  label: { en: "Name", id: "Nama" },
  labelHint: {
    en: "Such as “Staging, merchant account”. It is not encrypted.",
    id: "Misalnya “Staging, akun penjual”. Nama ini tidak dienkripsi.",
  },
  holder: { en: "Shared with", id: "Dibagikan kepada" },
  holderHint: {
    en: "Choose one member, or leave it empty for all of them.",
    id: "Pilih satu anggota, atau kosongkan untuk semua anggota.",
  },
  noMember: { en: "No such member", id: "Anggota tidak ditemukan" },
  searching: { en: "Searching…", id: "Mencari…" },
  showMembers: { en: "Show members", id: "Tampilkan anggota" },
  hideMembers: { en: "Hide members", id: "Sembunyikan anggota" },
  username: { en: "Username", id: "Nama pengguna" },
  secret: { en: "Password or key", id: "Kata sandi atau kunci" },
  notes: { en: "Notes", id: "Catatan" },
  notesHint: {
    en: "Where to sign in, and what the account can do.",
    id: "Tempat untuk masuk, dan apa saja yang dapat dilakukan akun ini.",
  },

  delete: { en: "Delete", id: "Hapus" },
  deleteTitle: { en: "Delete “{{label}}”?", id: "Hapus “{{label}}”?" },
  deleteHint: {
    en: "Members can no longer reveal it. Whoever has copied it can use it until you change it on your own system.",
    id: "Anggota tidak dapat menampilkannya lagi. Yang sudah menyalinnya tetap dapat memakainya sampai Anda menggantinya di sistem Anda.",
  },
  deleted: { en: "Credential deleted", id: "Kredensial dihapus" },
});
