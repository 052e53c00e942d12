import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("platform-mail", {
  subtitle: {
    en: "The last 30 days' e-mail, and how it fared.",
    id: "Email 30 hari terakhir, beserta hasil pengirimannya.",
  },
  delivery: { en: "Delivery", id: "Pengiriman" },
  smtp: { en: "SMTP", id: "SMTP" },
  "smtp.hint": {
    en: "Through the server in RONDA_SMTP_URL",
    id: "Melalui server di RONDA_SMTP_URL",
  },
  mailbox: { en: "Demo mailbox", id: "Kotak surat demo" },
  "mailbox.hint": {
    en: "Nothing leaves this machine",
    id: "Tidak ada yang keluar dari mesin ini",
  },
  none: { en: "Not set up", id: "Belum diatur" },
  "none.hint": {
    en: "E-mail waits in the queue",
    id: "Email menunggu di antrean",
  },
  waiting: { en: "Waiting", id: "Menunggu" },
  "waiting.hint": {
    en: "To be sent, or tried again",
    id: "Akan dikirim atau dicoba lagi",
  },
  sent: { en: "Sent", id: "Terkirim" },
  failed: { en: "Failed", id: "Gagal" },
  "failed.hint": {
    en: "Sent again only if you retry",
    id: "Hanya dikirim ulang atas permintaan Anda",
  },
  queue: { en: "Mail queue", id: "Antrean email" },
  search: { en: "Search e-mail", id: "Cari email" },
  mail: { en: "E-mail", id: "Email" },
  status: { en: "Status", id: "Status" },
  attempts: { en: "Attempts", id: "Percobaan" },
  queued: { en: "Queued", id: "Masuk antrean" },
  retry: { en: "Retry", id: "Kirim ulang" },
  retried: {
    en: "The e-mail is back in the queue.",
    id: "Email kembali masuk antrean.",
  },
  sendTest: { en: "Send a test e-mail", id: "Kirim email uji" },
  testQueued: {
    en: "A test e-mail to {{email}} is in the queue.",
    id: "Email uji untuk {{email}} sudah masuk antrean.",
  },
  empty: { en: "No e-mail yet", id: "Belum ada email" },
  emptyHint: {
    en: "Send yourself a test to see that mail arrives.",
    id: "Kirim email uji kepada diri sendiri untuk memastikan email sampai.",
  },
});
