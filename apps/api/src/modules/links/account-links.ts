import type { Localized } from "@ronda/domain";
import type { Context } from "../../platform/context";
import { PLATFORM_NAME, type Reader } from "../../platform/mail/queue-mail";
import { lockUser } from "../accounts/account-records";
import { limitMailTo, mailLink } from "./issue-link";

export const IF_UNEXPECTED: Localized = {
  en: "If you did not expect this mail, ignore it. Nothing will change.",
  id: "Jika Anda tidak merasa memintanya, abaikan email ini. Tidak ada yang berubah.",
};

// A stranger can cause these, so they hold no text that a user typed.
const LETTERS = {
  verification: {
    subject: {
      en: "Verify your e-mail address",
      id: "Verifikasi alamat email Anda",
    },
    text: {
      en: `Welcome to ${PLATFORM_NAME}. Confirm that this address is yours within 24 hours.`,
      id: `Selamat datang di ${PLATFORM_NAME}. Pastikan alamat ini milik Anda dalam 24 jam.`,
    },
    label: { en: "Verify my address", id: "Verifikasi alamat saya" },
  },
  email_change: {
    subject: {
      en: "Confirm your new e-mail address",
      id: "Konfirmasi alamat email baru Anda",
    },
    text: {
      en: `Someone asked to move a ${PLATFORM_NAME} account to this address. If that was you, confirm it within 24 hours.`,
      id: `Ada permintaan untuk memindahkan akun ${PLATFORM_NAME} ke alamat ini. Jika itu Anda, konfirmasikan dalam 24 jam.`,
    },
    label: { en: "Use this address", id: "Gunakan alamat ini" },
  },
  reset: {
    subject: { en: "Reset your password", id: "Atur ulang kata sandi Anda" },
    text: {
      en: `Someone asked to reset the password of your ${PLATFORM_NAME} account. The link works once, for an hour.`,
      id: `Ada permintaan untuk mengatur ulang kata sandi akun ${PLATFORM_NAME} Anda. Tautan ini berlaku sekali, selama satu jam.`,
    },
    label: { en: "Choose a new password", id: "Buat kata sandi baru" },
  },
};

export async function mailAccountLink(
  ctx: Context,
  kind: keyof typeof LETTERS,
  { id: userId, ...reader }: Reader & { id: string },
): Promise<void> {
  // An unverified account can be replaced at any moment.
  await lockUser(ctx, userId);
  await limitMailTo(ctx, reader.email, kind);
  const { subject, text, label } = LETTERS[kind];
  await mailLink(ctx, reader, { kind, userId }, (path) => ({
    subject,
    paragraphs: [text, IF_UNEXPECTED],
    action: { label, path },
  }));
}
