import type {
  InputOf,
  listWebhookDeliveries,
  ResponseOf,
} from "@ronda/contract";
import {
  TEST_EVENT,
  WEBHOOK_LIMITS,
  WEBHOOK_SUBJECTS,
  type WebhookSubject,
} from "@ronda/domain";
import { and, eq, exists, like, lte, or } from "drizzle-orm";
import { allowedOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { oneOf, pageOf } from "../../platform/database/lists";
import { addSeconds, DAY } from "../../platform/time";
import { payloadOf } from "./event-data";
import { tellable } from "./subjects";
import { mayManage } from "./webhooks.policy";
import { readWebhook } from "./webhooks.queries";
import { deliveries } from "./webhooks.table";

/** Of a visible webhook's. Its saver may read more than this reader does. */
export function visibleDeliveries(ctx: Context, actor: Actor) {
  const kinds = Object.keys(WEBHOOK_SUBJECTS) as WebhookSubject[];
  return or(
    eq(deliveries.type, TEST_EVENT),
    ...kinds.map((kind) => {
      const { query } = tellable(ctx, actor, kind, (id) =>
        eq(id, deliveries.subjectId),
      );
      return and(like(deliveries.type, `${kind}.%`), exists(query));
    }),
  );
}

export async function listDeliveries(
  ctx: Context,
  actor: Actor,
  id: string,
  query: InputOf<typeof listWebhookDeliveries>["query"],
): Promise<ResponseOf<typeof listWebhookDeliveries>> {
  const webhook = await readWebhook(ctx, actor, id);
  const chosen = and(
    eq(deliveries.webhookId, id),
    visibleDeliveries(ctx, actor),
    oneOf(deliveries.status, query.q.status),
  );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: ctx.db.select().from(deliveries).where(chosen).$dynamic(),
    sorts: { id: deliveries.id, created_at: deliveries.createdAt },
    unique: deliveries.sequence,
  });
  const replay = mayManage(actor) && !webhook.pause_cause;
  return {
    ...facts,
    delivery: rows.map((row) => ({
      _id: row.id,
      type: row.type,
      reference: row.data.reference ?? null,
      payload: JSON.stringify(payloadOf(row), null, 2),
      status: row.status,
      attempts: row.attempts,
      created_at: row.createdAt.toISOString(),
      last_tried_at: row.lastTriedAt?.toISOString() ?? null,
      next_try_at: row.nextTryAt?.toISOString() ?? null,
      answer_status: row.answerStatus,
      answer: row.answer,
      error: row.error?.[actor.language] ?? null,
      allowed_actions: allowedOf({ replay }),
    })),
  };
}

export async function forgetOldDeliveries(ctx: Context): Promise<void> {
  const before = addSeconds(ctx.now(), -WEBHOOK_LIMITS.logDays * DAY);
  await ctx.db.delete(deliveries).where(lte(deliveries.createdAt, before));
}
