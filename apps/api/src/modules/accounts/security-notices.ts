import {
  audienceOf,
  settingsPath,
  type Localized,
  type SettingsTab,
} from "@ronda/domain";
import type { Context } from "../../platform/context";
import { queueMail } from "../../platform/mail/queue-mail";
import type { UserRow } from "./accounts.table";

const NOTICES = {
  password_changed: {
    en: "Your password was changed",
    id: "Kata sandi Anda telah diubah",
  },
  email_changed: {
    en: "Your account now uses another e-mail address",
    id: "Akun Anda kini memakai alamat email lain",
  },
  google_linked: {
    en: "Your account can now be opened with Google",
    id: "Akun Anda kini dapat dibuka dengan Google",
  },
  two_factor_enabled: {
    en: "Two-factor was turned on",
    id: "Verifikasi dua langkah telah diaktifkan",
  },
  two_factor_disabled: {
    en: "Two-factor was turned off",
    id: "Verifikasi dua langkah telah dinonaktifkan",
  },
  two_factor_reset: {
    en: "Staff removed your second factor",
    id: "Staf telah menghapus verifikasi dua langkah Anda",
  },
  recovery_code_used: {
    en: "One of your recovery codes was used",
    id: "Salah satu kode pemulihan Anda telah dipakai",
  },
  bank_account_added: {
    en: "A bank account was added to your wallet",
    id: "Sebuah rekening bank ditambahkan ke dompet Anda",
  },
  token_created: {
    en: "An API token was made for your account",
    id: "Sebuah token API dibuat untuk akun Anda",
  },
  token_revoked: {
    en: "Your company revoked one of your API tokens",
    id: "Perusahaan Anda mencabut salah satu token API Anda",
  },
  impersonated: {
    en: "Staff signed in to your account to give support",
    id: "Staf masuk ke akun Anda untuk memberi bantuan",
  },
} satisfies Record<string, Localized>;

/** Always sent, whatever the person's preferences. */
export function sendSecurityNotice(
  ctx: Context,
  user: Pick<UserRow, "email" | "language" | "role">,
  notice: keyof typeof NOTICES,
  tab: SettingsTab = "security",
): Promise<void> {
  return queueMail(ctx, user, {
    subject: NOTICES[notice],
    paragraphs: [
      {
        en: "If you expected this, there is nothing to do. If not, reset your password and tell the platform's staff at once.",
        id: "Jika Anda memang menghendakinya, tidak ada yang perlu dilakukan. Jika tidak, segera atur ulang kata sandi Anda dan hubungi staf platform.",
      },
    ],
    action: {
      label: { en: "Review your security", id: "Periksa keamanan akun" },
      path: settingsPath(audienceOf(user.role), tab),
    },
  });
}
