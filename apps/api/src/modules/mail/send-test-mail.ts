import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { PLATFORM_NAME, queueMail } from "../../platform/mail/queue-mail";

export function sendTestMail(ctx: Context, actor: Actor): Promise<void> {
  return ctx.db.transaction(() =>
    queueMail(ctx, actor, {
      subject: {
        en: `${PLATFORM_NAME} can send mail`,
        id: `${PLATFORM_NAME} dapat mengirim email`,
      },
      paragraphs: [
        {
          en: `This is the test that you asked for. If its link opens ${PLATFORM_NAME}, the public address is right too.`,
          id: `Ini email uji yang Anda minta. Jika tautannya membuka ${PLATFORM_NAME}, alamat publiknya juga sudah benar.`,
        },
      ],
      action: {
        label: { en: `Open ${PLATFORM_NAME}`, id: `Buka ${PLATFORM_NAME}` },
        path: "/",
      },
    }),
  );
}
