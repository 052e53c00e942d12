import { TEST_EVENT, type Localized } from "@ronda/domain";
import { and, eq, lt } from "drizzle-orm";
import type { Context } from "../../platform/context";
import type { OutboundError } from "../../platform/outbound/outbound-error";
import { addSeconds, DAY } from "../../platform/time";
import { pause } from "./pause";
import { restUntil, retryAt } from "./retries";
import { lockUnchecked, updateWebhook } from "./webhook-records";
import {
  deliveries,
  webhooks,
  type DeliveryRow,
  type WebhookRow,
} from "./webhooks.table";

/** An answer, or why there was none. */
export interface Attempt {
  status?: number;
  excerpt?: string;
  retryAfter?: string;
  error?: OutboundError;
}

const GONE = 410;
const UNDER_LOAD = [429, 502, 503, 504];

export function recordWithheld(
  { db }: Context,
  { id, webhookId }: DeliveryRow,
  error: Localized,
) {
  return db.transaction(async () => {
    await db
      .update(webhooks)
      .set({ busyUntil: null })
      .where(eq(webhooks.id, webhookId));
    await db
      .update(deliveries)
      .set({ status: "failed", nextTryAt: null, error })
      .where(eq(deliveries.id, id));
  });
}

/** `called` is the webhook as it was when the request left. */
export function recordAttempt(
  ctx: Context,
  called: WebhookRow,
  delivery: DeliveryRow,
  attempt: Attempt,
) {
  return ctx.db.transaction(async () => {
    const webhook = await lockUnchecked(ctx, called.id);
    if (!webhook) return;
    await updateWebhook(ctx, webhook.id, { busyUntil: null });

    const now = ctx.now();
    const { status = 0, excerpt, error } = attempt;
    const isDelivered = status >= 200 && status < 300;
    const isTest = delivery.type === TEST_EVENT;
    const failures = delivery.failures + (isDelivered ? 0 : 1);
    const isOver =
      isDelivered || isTest || webhook.pauseCause || status === GONE;
    const nextTryAt = isOver ? null : retryAt(now, failures);
    const unsent = nextTryAt ? "waiting" : "failed";
    await ctx.db
      .update(deliveries)
      .set({
        status: isDelivered ? "delivered" : unsent,
        attempts: delivery.attempts + 1,
        failures,
        nextTryAt,
        lastTriedAt: now,
        answerStatus: status || null,
        answer: excerpt || null,
        error: error?.text ?? null,
      })
      .where(eq(deliveries.id, delivery.id));

    // What an address that has since been replaced said is no verdict on the new one.
    if (webhook.sealedUrl !== called.sealedUrl) return;
    if (isDelivered)
      await updateWebhook(ctx, webhook.id, { failingSince: null });
    else if (!isTest) await noteFailure(ctx, webhook, attempt, !nextTryAt);
  });
}

async function noteFailure(
  ctx: Context,
  webhook: WebhookRow,
  { status = 0, retryAfter, error }: Attempt,
  isLast: boolean,
) {
  const now = ctx.now();
  const failingSince = webhook.failingSince ?? now;
  await updateWebhook(ctx, webhook.id, { failingSince });
  if (status === GONE) return pause(ctx, null, webhook, "gone");
  if (isLast && addSeconds(failingSince, DAY) <= now)
    return pause(ctx, null, webhook, "failing");

  if (UNDER_LOAD.includes(status) || error?.reason === "timeout") {
    const nextTryAt = restUntil(now, retryAfter);
    await ctx.db
      .update(deliveries)
      .set({ nextTryAt })
      .where(
        and(
          eq(deliveries.webhookId, webhook.id),
          lt(deliveries.nextTryAt, nextTryAt),
        ),
      );
  }
}
