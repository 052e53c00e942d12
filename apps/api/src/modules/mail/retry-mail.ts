import { and, eq } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { mails } from "../../platform/mail/mail.table";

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
