import { defineTexts } from "@ronda/ui";

export const useStepTexts = defineTexts("guardian-steps", {
  title: { en: "Next steps", id: "Langkah berikutnya" },
  finding: { en: "Report your first finding", id: "Laporkan temuan pertama" },
  "finding.why": {
    en: "An accepted finding earns points, and in a bug bounty a reward too.",
    id: "Temuan yang diterima memberi poin, dan di bug bounty juga imbalan.",
  },
  "finding.go": { en: "Browse programs", id: "Jelajahi program" },
  identity: { en: "Verify your identity", id: "Verifikasi identitas Anda" },
  "identity.why": {
    en: "You need it to withdraw rewards, and some private programs ask for it.",
    id: "Diperlukan untuk menarik imbalan, dan diminta oleh sebagian program privat.",
  },
  "identity.go": { en: "Send a document", id: "Kirim dokumen" },
  bank_account: { en: "Add a bank account", id: "Tambahkan rekening bank" },
  "bank_account.why": {
    en: "Withdrawals are paid to an account in your own name.",
    id: "Penarikan dibayarkan ke rekening atas nama Anda sendiri.",
  },
  "bank_account.go": { en: "Add an account", id: "Tambah rekening" },
});
