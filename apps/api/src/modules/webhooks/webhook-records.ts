import { and, eq, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { AuditAction } from "../../platform/audit-actions";
import { namedFact, type AuditDetails } from "../../platform/audit-details";
import type { Context } from "../../platform/context";
import { isAnyOf } from "../../platform/database/bulk";
import { single } from "../../platform/database/db";
import { notFound } from "../../platform/errors";
import { users } from "../accounts/accounts.table";
import { actorsWhere } from "../accounts/actors";
import { keepsWebhooks, visibleWebhooks } from "./webhooks.policy";
import { webhooks, type WebhookRow } from "./webhooks.table";

/** Undefined if it is gone. The lock does not hold up a command that writes an event. */
export async function lockUnchecked(
  { db }: Context,
  id: string,
  condition?: SQL,
) {
  const [webhook] = await db
    .select()
    .from(webhooks)
    .where(and(eq(webhooks.id, id), condition))
    .for("no key update");
  return webhook;
}

export function changingWebhook<T>(
  ctx: Context,
  actor: Actor,
  id: string,
  work: (webhook: WebhookRow) => Promise<T>,
) {
  return ctx.db.transaction(async () => {
    const webhook = await lockUnchecked(ctx, id, visibleWebhooks(actor));
    if (!webhook) throw notFound();
    return work(webhook);
  });
}

export async function updateWebhook(
  { db }: Context,
  id: string,
  columns: Partial<WebhookRow>,
) {
  return single(
    await db
      .update(webhooks)
      .set(columns)
      .where(eq(webhooks.id, id))
      .returning(),
  );
}

/** Gives the member as whom each sends, unless they may no longer, or their company is suspended. */
export async function saversOf(ctx: Context, rows: WebhookRow[]) {
  const ids = [...new Set(rows.map(({ saverId }) => saverId))];
  const actors = await actorsWhere(ctx, isAnyOf(users.id, ids));
  const byId = new Map(
    actors.filter(keepsWebhooks).map((one) => [one.id, one]),
  );
  return ({ saverId, companyId }: WebhookRow) => {
    const saver = byId.get(saverId);
    return saver?.companyId === companyId ? saver : undefined;
  };
}

export function auditWebhook(
  ctx: Context,
  actor: Actor | null,
  action: AuditAction,
  { name, companyId }: WebhookRow,
  facts: AuditDetails["changes"] = [],
) {
  const changes = [namedFact({ en: "Webhook", id: "Webhook" }, name), ...facts];
  return audit(ctx, actor, {
    action,
    subjectId: companyId,
    companyId,
    details: { changes },
  });
}
