import { and, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { mails } from "../../platform/mail/mail.table";
import { queueMail } from "../../platform/mail/queue-mail";

export function retryMail(ctx: Context, mailId: string): Promise<void> {
  return ctx.db.transaction(async () => {
    const retried = await ctx.db
      .update(mails)
      .set({ status: "waiting" })
      .where(and(eq(mails.id, mailId), eq(mails.status, "failed")))
      .returning({ id: mails.id });
    if (!retried.length) throw notFound();
    await ctx.jobs.send("mail", { mailId });
  });
}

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
