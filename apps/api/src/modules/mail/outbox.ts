import type {
  demoMailbox,
  InputOf,
  listMail,
  ResponseOf,
} from "@ronda/contract";
import { and, eq, isNotNull, type SQL } from "drizzle-orm";
import { allowedOf } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { matching, oneOf, pageOf } from "../../platform/database/lists";
import { notFound } from "../../platform/errors";
import { deliveryOf } from "../../platform/mail/deliver-mail";
import { mails } from "../../platform/mail/mail.table";
import { openMailBody } from "../../platform/mail/queue-mail";

const isWaiting = eq(mails.status, "waiting");

type MailboxQuery = InputOf<typeof demoMailbox>["query"];

function pageOfMail(
  ctx: Context,
  query: Omit<MailboxQuery, "q">,
  chosen: SQL | undefined,
) {
  const searched = matching(query.search, mails.recipient, mails.subject);
  return pageOf(ctx.db, query, {
    select: ctx.db.select().from(mails).where(and(chosen, searched)).$dynamic(),
    sorts: { id: mails.id, created_at: mails.createdAt },
    unique: mails.sequence,
  });
}

const presentMail = (mail: typeof mails.$inferSelect) => ({
  _id: mail.id,
  to: mail.recipient,
  subject: mail.subject,
  created_at: mail.createdAt.toISOString(),
});

export async function outbox(
  ctx: Context,
  query: InputOf<typeof listMail>["query"],
): Promise<ResponseOf<typeof listMail>> {
  const chosen = oneOf(mails.status, query.q.status);
  const { rows, ...facts } = await pageOfMail(ctx, query, chosen);
  return {
    ...facts,
    delivery: deliveryOf(ctx.config),
    waiting: await ctx.db.$count(mails, isWaiting),
    retrying: await ctx.db.$count(
      mails,
      and(isWaiting, isNotNull(mails.error)),
    ),
    failed: await ctx.db.$count(mails, eq(mails.status, "failed")),
    mail: rows.map((mail) => ({
      ...presentMail(mail),
      status: mail.status,
      attempts: mail.attempts,
      error: mail.error,
      allowed_actions: allowedOf({ retry: mail.status === "failed" }),
    })),
  };
}

export async function mailbox(
  ctx: Context,
  query: MailboxQuery,
): Promise<ResponseOf<typeof demoMailbox>> {
  if (!ctx.config.isDemo) throw notFound();
  const kept = and(eq(mails.status, "sent"), isNotNull(mails.sealedBody));
  const { rows, ...facts } = await pageOfMail(ctx, query, kept);
  const opened = rows.map(async (mail) => ({
    ...presentMail(mail),
    ...(await openMailBody(ctx, mail.sealedBody ?? "")),
  }));
  return { ...facts, mail: await Promise.all(opened) };
}
