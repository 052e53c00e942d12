import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { queueMail } from "../../platform/mail/queue-mail";

export function sendTestMail(ctx: Context, actor: Actor): Promise<void> {
  return ctx.db.transaction(() =>
    queueMail(ctx, actor, {
      subject: { en: "Ronda can send mail", id: "Ronda dapat mengirim email" },
      paragraphs: [
        {
          en: "This is the test that you asked for. If its link opens Ronda, the public address is right too.",
          id: "Ini email uji yang Anda minta. Jika tautannya membuka Ronda, alamat publiknya juga sudah benar.",
        },
      ],
      action: { label: { en: "Open Ronda", id: "Buka Ronda" }, path: "/" },
    }),
  );
}
