import type { Context } from "../../platform/context";
import { conflict } from "../../platform/errors";
import {
  PLATFORM_NAME,
  queueMail,
  type Reader,
} from "../../platform/mail/queue-mail";

/** For an account or a company. A null reason ends the suspension. */
export function suspensionColumns(
  ctx: Context,
  { suspendedAt }: { suspendedAt: Date | null },
  reason: string | null,
) {
  if (!!suspendedAt === !!reason) {
    throw conflict("stale", {
      en: "Someone else has already done this.",
      id: "Orang lain sudah melakukannya.",
    });
  }
  return { suspendedAt: reason ? ctx.now() : null, suspensionReason: reason };
}

const SUSPENDED = {
  subject: {
    en: `Your access to ${PLATFORM_NAME} is suspended`,
    id: `Akses Anda ke ${PLATFORM_NAME} ditangguhkan`,
  },
  paragraphs: [
    {
      en: "You cannot sign in for now. Nothing has been deleted. Contact the platform's staff to ask why.",
      id: "Untuk sementara Anda tidak dapat masuk. Tidak ada data yang dihapus. Hubungi staf platform untuk menanyakan alasannya.",
    },
  ],
};

const REINSTATED = {
  subject: {
    en: `Your access to ${PLATFORM_NAME} is restored`,
    id: `Akses Anda ke ${PLATFORM_NAME} telah dipulihkan`,
  },
  paragraphs: [{ en: "You can sign in again.", id: "Anda dapat masuk lagi." }],
  action: { label: { en: "Sign in", id: "Masuk" }, path: "/login" },
};

export function sendSuspensionNotice(
  ctx: Context,
  reader: Reader,
  isSuspended: boolean,
): Promise<void> {
  return queueMail(ctx, reader, isSuspended ? SUSPENDED : REINSTATED);
}
