import { TEST_EVENT, webhookPath } from "@ronda/domain";
import { and, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { conflict, notFound } from "../../platform/errors";
import { visibleDeliveries } from "./deliveries.queries";
import { queueDeliveries } from "./publish";
import { auditWebhook, changingWebhook } from "./webhook-records";
import { deliveries } from "./webhooks.table";

export function sendTest(ctx: Context, actor: Actor, id: string) {
  return changingWebhook(ctx, actor, id, async (webhook) => {
    const data = { id, url: ctx.config.portalUrls.company + webhookPath(id) };
    await queueDeliveries(ctx, [{ webhookId: id, type: TEST_EVENT, data }]);
    await auditWebhook(ctx, actor, "webhook.tested", webhook);
  });
}

/** If it fails again, its retries start over. */
export async function replayDelivery(ctx: Context, actor: Actor, id: string) {
  const isIt = eq(deliveries.id, id);
  const [delivery] = await ctx.db
    .select()
    .from(deliveries)
    .where(and(isIt, visibleDeliveries(ctx, actor)));
  if (!delivery) throw notFound();

  await changingWebhook(ctx, actor, delivery.webhookId, async (webhook) => {
    if (webhook.pauseCause) {
      throw conflict("paused", {
        en: "This webhook is paused. Resume it first.",
        id: "Webhook ini sedang dijeda. Lanjutkan terlebih dahulu.",
      });
    }
    await ctx.db
      .update(deliveries)
      .set({
        status: "waiting",
        failures: 0,
        nextTryAt: ctx.now(),
        answerStatus: null,
        answer: null,
        error: null,
      })
      .where(isIt);
    await ctx.jobs.send("webhook", {});
    await auditWebhook(ctx, actor, "webhook.replayed", webhook);
  });
}
