import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("profiling-fields", {
  kind: { en: "Kind", id: "Jenis" },
  risk: { en: "Risk", id: "Risiko" },
  domain: { en: "Domains", id: "Domain" },
  host: { en: "Hosts", id: "Host" },
  technology: { en: "Technologies", id: "Teknologi" },
  document: { en: "Documents", id: "Dokumen" },
  leaked_account: { en: "Accounts", id: "Akun" },
  oneALine: {
    en: "One a line. Each becomes an entry with this source, risk and notes.",
    id: "Satu per baris. Masing-masing menjadi entri dengan sumber, risiko, dan catatan yang sama.",
  },
  accountsHint: {
    en: "One a line. You can paste user:password, and the password will be masked.",
    id: "Satu per baris. Boleh ditempel sebagai pengguna:sandi; sandinya akan disamarkan.",
  },
  secret: { en: "Secret (optional)", id: "Rahasia (opsional)" },
  secretHint: {
    en: "The password or token, for accounts with none after them. Only its mask is stored.",
    id: "Kata sandi atau token, untuk akun yang belum disertai sandi. Hanya bentuk tersamarnya yang disimpan.",
  },
  secretKept: {
    en: "Leave it empty to keep the present one. Only its mask is stored.",
    id: "Kosongkan jika tidak berubah. Hanya bentuk tersamarnya yang disimpan.",
  },
  storedAs: { en: "What will be stored", id: "Yang akan disimpan" },
  source: { en: "Source", id: "Sumber" },
  sourceHint: {
    en: "Where you found it, so that a reviewer can check.",
    id: "Tempat Anda menemukannya, agar peninjau dapat memeriksa.",
  },
  notes: { en: "Notes (optional)", id: "Catatan (opsional)" },
  notesHint: {
    en: "Never paste a password, token or key here: notes are stored as typed, and the company reads them.",
    id: "Jangan tempel kata sandi, token, atau kunci di sini: catatan disimpan apa adanya dan dibaca perusahaan.",
  },
});
