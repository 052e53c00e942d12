import { subjectOfEvent, type WebhookEvent } from "@ronda/domain";
import { and, eq, isNull, sql, type SQLWrapper } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { isAnyOf } from "../../platform/database/bulk";
import type { EventData } from "./event-data";
import { tellable } from "./subjects";
import { saversOf } from "./webhook-records";
import { deliveries, webhooks } from "./webhooks.table";

type Facts = Partial<EventData>;
type NewDelivery = Pick<
  typeof deliveries.$inferInsert,
  "webhookId" | "type" | "data"
>;

interface Happening {
  type: WebhookEvent;
  companyId: string | SQLWrapper;
  /** Of several records, the event names one that it may tell of. */
  ids: string[];
  /** Asked only if a webhook is to hear, with how many of the records it may. */
  facts?: (count: number) => Facts | Promise<Facts>;
}

/** Call it in the command's transaction, after the change. With no webhook, it is one query. */
export async function publish(
  ctx: Context,
  { type, companyId, ids, facts }: Happening,
) {
  if (!ids.length) return;
  const listening = await ctx.db
    .select()
    .from(webhooks)
    .where(
      and(
        eq(webhooks.companyId, companyId),
        isNull(webhooks.pauseCause),
        sql`${webhooks.events} ? ${type}`,
      ),
    )
    // Or deleting one at this moment would fail the command.
    .for("key share");
  if (!listening.length) return;

  const saverOf = await saversOf(ctx, listening);
  const queued: NewDelivery[] = [];
  for (const webhook of listening) {
    const saver = saverOf(webhook);
    if (!saver) continue;
    const subjects = await tellable(ctx, saver, subjectOfEvent(type), (id) =>
      isAnyOf(id, ids),
    ).read();
    const [subject] = subjects;
    if (!subject) continue;
    const url = ctx.config.portalUrls.company + subject.path;
    const data = { ...subject.data, ...(await facts?.(subjects.length)), url };
    queued.push({ webhookId: webhook.id, type, data });
  }
  await queueDeliveries(ctx, queued);
}

export async function queueDeliveries(ctx: Context, queued: NewDelivery[]) {
  if (!queued.length) return;
  const now = ctx.now();
  await ctx.db.insert(deliveries).values(
    queued.map((one) => ({
      ...one,
      subjectId: one.data.id,
      createdAt: now,
      nextTryAt: now,
    })),
  );
  await ctx.jobs.send("webhook", {});
}
