import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("tokens", {
  title: { en: "Your tokens", id: "Token Anda" },
  text: {
    en: "A token lets a script or a CI job work as you, within the scopes that you give it. It can never move money or change who has access.",
    id: "Dengan token, skrip atau job CI dapat bekerja atas nama Anda, sebatas cakupan yang Anda berikan. Token tidak pernah dapat memindahkan dana atau mengubah hak akses.",
  },
  reference: { en: "API reference", id: "Referensi API" },
  create: { en: "New token", id: "Token baru" },
  none: { en: "No tokens yet", id: "Belum ada token" },
  noneText: {
    en: "Make one for each script, so that you can revoke it by itself.",
    id: "Buat satu token untuk setiap skrip agar masing-masing dapat dicabut tersendiri.",
  },
  noScopes: {
    en: "Your role has no permission that a token can use.",
    id: "Peran Anda tidak memiliki izin yang dapat dipakai oleh token.",
  },
  createText: {
    en: "Give it only what the job needs.",
    id: "Berikan hanya yang diperlukan pekerjaannya.",
  },
  confirm: { en: "Make token", id: "Buat token" },
  name: { en: "Name", id: "Nama" },
  nameHint: { en: "Where it will be used.", id: "Tempat token akan dipakai." },
  lifetime: { en: "Expires after", id: "Berlaku selama" },
  days: { en: "{{days}} days", id: "{{days}} hari" },
  scopes: { en: "Scopes", id: "Cakupan" },
  presets: { en: "Presets", id: "Pilihan cepat" },
  ci: { en: "CI: upload scans", id: "CI: unggah pemindaian" },
  tickets: { en: "Sync with a tracker", id: "Sinkronisasi tiket" },
  submitting: { en: "Submit findings", id: "Kirim temuan" },
  readOnly: { en: "Read only", id: "Hanya baca" },
  made: { en: "Copy your token now", id: "Salin token Anda sekarang" },
  madeText: {
    en: "It is shown only this once. Keep it as you would a password, such as in your CI's secrets, and send it in the header Authorization: Bearer.",
    id: "Token hanya ditampilkan sekali ini. Simpan seperti kata sandi, misalnya di secret CI Anda, dan kirimkan pada header Authorization: Bearer.",
  },
  kept: { en: "I have saved it", id: "Sudah saya simpan" },
  endsIn: { en: "Ends in {{hint}}", id: "Berakhiran {{hint}}" },
  expires: { en: "Expires", id: "Berlaku hingga" },
  expired: { en: "Expired", id: "Kedaluwarsa" },
  lastUsed: { en: "Last used", id: "Terakhir dipakai" },
  neverUsed: { en: "Never used", id: "Belum pernah dipakai" },
  revoke: { en: "Revoke", id: "Cabut" },
  revokeOne: { en: "Revoke {{name}}", id: "Cabut {{name}}" },
  remove: { en: "Remove", id: "Hapus" },
  removeOne: { en: "Remove {{name}}", id: "Hapus {{name}}" },
  revokeText: {
    en: "Whatever uses it stops working at once. This cannot be undone.",
    id: "Semua yang memakainya langsung berhenti bekerja. Tindakan ini tidak dapat dibatalkan.",
  },
  revoked: { en: "The token is revoked.", id: "Token telah dicabut." },
  members: { en: "Members' API tokens", id: "Token API anggota" },
  membersText: {
    en: "Each works as its owner. They are told by mail if you revoke one.",
    id: "Setiap token bekerja atas nama pemiliknya. Pemilik diberi tahu lewat email jika Anda mencabutnya.",
  },
  noMemberHas: {
    en: "No member has a token",
    id: "Tidak ada anggota yang memiliki token",
  },
});
