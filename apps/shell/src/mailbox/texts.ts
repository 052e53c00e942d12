import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("mailbox", {
  title: { en: "Demo mailbox", id: "Kotak surat demo" },
  subtitle: {
    en: "The demo sends no mail. What it would have sent arrives here, where anyone can read it.",
    id: "Demo ini tidak mengirim email. Semua yang seharusnya dikirim masuk ke sini, dan dapat dibaca siapa saja.",
  },
  search: { en: "Search by address", id: "Cari alamat email" },
  to: { en: "To {{address}}", id: "Kepada {{address}}" },
  empty: { en: "No mail yet", id: "Belum ada email" },
  emptyHint: {
    en: "Register, invite someone or reset a password, and the mail will appear here.",
    id: "Daftar, undang seseorang, atau atur ulang kata sandi, dan emailnya akan muncul di sini.",
  },
});
