import { WEBHOOK_EVENTS } from "@ronda/domain";
import { eq } from "drizzle-orm";
import { createWebhook } from "../modules/webhooks/manage-webhooks";
import { pauseWebhook } from "../modules/webhooks/pause";
import { recordAttempt } from "../modules/webhooks/record-attempt";
import { deliveries, webhooks } from "../modules/webhooks/webhooks.table";
import type { Context } from "../platform/context";
import type { Stage } from "./stage";

const TAKEN = { status: 200, excerpt: '{"ok":true}' };
const DOWN = { status: 503, excerpt: "The tracker is being upgraded." };
const LAST_REFUSED = 2;

/** Its events are the demo's own and its answers are staged. It is paused before any job runs, so nothing is sent. */
export function stageWebhooks(stage: Stage): void {
  let id: string;
  stage.at(2, async (ctx) => {
    ({ id } = await createWebhook(ctx, stage.actor("company"), {
      name: "Security team's tracker",
      url: "https://tracker.kirana.example/hooks/ronda",
      events: [...WEBHOOK_EVENTS],
    }));
  });
  stage.at(0, async (ctx) => {
    await answerDeliveries(ctx, id);
    await pauseWebhook(ctx, stage.actor("company"), id);
  });
}

async function answerDeliveries(ctx: Context, id: string) {
  const rows = await ctx.db
    .select({ webhook: webhooks, delivery: deliveries })
    .from(deliveries)
    .innerJoin(webhooks, eq(webhooks.id, deliveries.webhookId))
    .where(eq(webhooks.id, id))
    .orderBy(deliveries.sequence);
  for (const [index, { webhook, delivery }] of rows.entries()) {
    const then = { ...ctx, now: () => delivery.createdAt };
    const answer = index < rows.length - LAST_REFUSED ? TAKEN : DOWN;
    await recordAttempt(then, webhook, delivery, answer);
  }
}
