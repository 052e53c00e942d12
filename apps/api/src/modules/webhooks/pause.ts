import type { PauseCause } from "@ronda/domain";
import { and, eq, isNotNull, isNull } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { companies, users } from "../accounts/accounts.table";
import { actorsWhere } from "../accounts/actors";
import { notifyAll } from "../notifications/notify";
import {
  auditWebhook,
  changingWebhook,
  lockUnchecked,
  saversOf,
  updateWebhook,
} from "./webhook-records";
import { keepsWebhooks } from "./webhooks.policy";
import { deliveries, webhooks, type WebhookRow } from "./webhooks.table";

export const PAUSED = {
  en: "The webhook was paused before this was delivered.",
  id: "Webhook dijeda sebelum pesan ini terkirim.",
};

export function pauseWebhook(ctx: Context, actor: Actor, id: string) {
  return changingWebhook(ctx, actor, id, (webhook) =>
    pause(ctx, actor, webhook, "person"),
  );
}

/** The caller holds its lock. If nobody chose this, those who keep webhooks are told. */
export async function pause(
  ctx: Context,
  actor: Actor | null,
  webhook: WebhookRow,
  cause: PauseCause,
) {
  if (webhook.pauseCause) return;
  const { id, companyId } = webhook;
  await updateWebhook(ctx, id, { pauseCause: cause });
  await ctx.db
    .update(deliveries)
    .set({ status: "failed", nextTryAt: null, error: PAUSED })
    .where(and(eq(deliveries.webhookId, id), isNotNull(deliveries.nextTryAt)));
  await auditWebhook(ctx, actor, "webhook.paused", webhook);
  if (actor) return;
  const team = await actorsWhere(ctx, eq(users.companyId, companyId));
  await notifyAll(ctx, { webhookId: id }, team.filter(keepsWebhooks), {
    type: "webhook_paused",
  });
}

/** Such a webhook has already stopped sending. A suspended company's go on when it does. */
export async function pauseOrphanedWebhooks(ctx: Context): Promise<void> {
  const rows = await ctx.db
    .select({ webhook: webhooks })
    .from(webhooks)
    .innerJoin(companies, eq(companies.id, webhooks.companyId))
    .where(and(isNull(webhooks.pauseCause), isNull(companies.suspendedAt)));
  const active = rows.map(({ webhook }) => webhook);
  if (!active.length) return;
  const saverOf = await saversOf(ctx, active);

  for (const { id, saverId } of active.filter((one) => !saverOf(one))) {
    await ctx.db.transaction(async () => {
      const webhook = await lockUnchecked(
        ctx,
        id,
        eq(webhooks.saverId, saverId),
      );
      if (webhook) await pause(ctx, null, webhook, "access");
    });
  }
}
