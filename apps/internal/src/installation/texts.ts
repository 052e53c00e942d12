import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("installation", {
  noDelivery: {
    en: "No e-mail is being sent",
    id: "Tidak ada email yang dikirim",
  },
  noDeliveryHint: {
    en: "Nobody gets a verification link, an invitation or a password reset. Set RONDA_SMTP_URL and RONDA_MAIL_FROM, then restart the server.",
    id: "Tautan verifikasi, undangan, dan atur ulang kata sandi tidak sampai ke siapa pun. Isi RONDA_SMTP_URL dan RONDA_MAIL_FROM, lalu mulai ulang server.",
  },
  waiting_one: {
    en: "One e-mail is waiting.",
    id: "Satu email sedang menunggu.",
  },
  waiting_other: {
    en: "{{count}} e-mails are waiting.",
    id: "{{count}} email sedang menunggu.",
  },
  failed_one: {
    en: "One e-mail could not be delivered",
    id: "Satu email gagal dikirim",
  },
  failed_other: {
    en: "{{count}} e-mails could not be delivered",
    id: "{{count}} email gagal dikirim",
  },
  failedHint: {
    en: "Read the mail server's answer, check RONDA_SMTP_URL and RONDA_MAIL_FROM, then retry.",
    id: "Baca jawaban server email, periksa RONDA_SMTP_URL dan RONDA_MAIL_FROM, lalu kirim ulang.",
  },
});
