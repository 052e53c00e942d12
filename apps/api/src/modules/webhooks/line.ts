import { and, eq, exists, gt, lte, notExists, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Context } from "../../platform/context";
import { takeTurn } from "../../platform/database/turns";
import { addSeconds, MINUTE } from "../../platform/time";
import { deliveries, webhooks } from "./webhooks.table";

const siblings = alias(webhooks, "siblings");
const isSibling = eq(siblings.companyId, webhooks.companyId);

function nextInLine({ db }: Context, now: Date) {
  const due = db
    .select({ id: deliveries.id })
    .from(deliveries)
    .where(
      and(
        eq(deliveries.webhookId, webhooks.id),
        lte(deliveries.nextTryAt, now),
      ),
    );
  const busy = db
    .select({ id: siblings.id })
    .from(siblings)
    .where(and(isSibling, gt(siblings.busyUntil, now)));
  const companyServedAt = db
    .select({ at: sql`max(${siblings.servedAt})` })
    .from(siblings)
    .where(isSibling);
  return db
    .select({ id: webhooks.id })
    .from(webhooks)
    .where(and(exists(due), notExists(busy)))
    .orderBy(
      sql`${companyServedAt} nulls first`,
      sql`${webhooks.servedAt} nulls first`,
    )
    .limit(1);
}

/**
 * Companies take turns, and so do a company's webhooks. A company has one
 * request out at a time, so its backlog or its slow receiver fills one lane.
 */
export function claimDelivery(ctx: Context) {
  const { db } = ctx;
  return db.transaction(async () => {
    await takeTurn(db, "ronda.webhooks");
    const now = ctx.now();
    const [webhook] = await db
      .update(webhooks)
      .set({ servedAt: now, busyUntil: addSeconds(now, MINUTE) })
      .where(eq(webhooks.id, nextInLine(ctx, now)))
      .returning();
    if (!webhook) return null;
    const [delivery] = await db
      .select()
      .from(deliveries)
      .where(
        and(
          eq(deliveries.webhookId, webhook.id),
          lte(deliveries.nextTryAt, now),
        ),
      )
      .orderBy(deliveries.nextTryAt, deliveries.sequence)
      .limit(1);
    return delivery ? { webhook, delivery } : null;
  });
}

/** A job names no delivery: it sends whichever is next. This adds one if any is due. */
export async function offerDeliveries(ctx: Context): Promise<void> {
  const [next] = await nextInLine(ctx, ctx.now());
  if (next) await ctx.jobs.send("webhook", {});
}
