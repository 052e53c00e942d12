import type { Webhook } from "@ronda/contract";
import { and, eq, sql, type SQL } from "drizzle-orm";
import { allowedOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { users } from "../accounts/accounts.table";
import { overlapEndOf } from "./signing";
import { mayManage, visibleWebhooks } from "./webhooks.policy";
import { webhooks } from "./webhooks.table";

export async function listWebhooks(ctx: Context, actor: Actor) {
  return {
    webhook: await webhooksWhere(ctx, actor),
    allowed_actions: allowedOf({ create: mayManage(actor) }),
  };
}

export async function readWebhook(ctx: Context, actor: Actor, id: string) {
  const [webhook] = await webhooksWhere(ctx, actor, eq(webhooks.id, id));
  if (!webhook) throw notFound();
  return webhook;
}

async function webhooksWhere(
  ctx: Context,
  actor: Actor,
  condition?: SQL,
): Promise<Webhook[]> {
  const rows = await ctx.db
    .select({ row: webhooks, saver: users.fullName })
    .from(webhooks)
    .innerJoin(users, eq(users.id, webhooks.saverId))
    .where(and(visibleWebhooks(actor), condition))
    .orderBy(sql`lower(${webhooks.name})`, webhooks.createdAt);
  const manages = mayManage(actor);
  return rows.map(({ row, saver }) => ({
    _id: row.id,
    name: row.name,
    host: row.host,
    format: row.format,
    events: row.events,
    include_titles: row.hasTitles,
    saved_by: saver,
    pause_cause: row.pauseCause,
    is_failing: !!row.failingSince,
    old_secret_until: overlapEndOf(row, ctx.now())?.toISOString() ?? null,
    created_at: row.createdAt.toISOString(),
    allowed_actions: allowedOf({
      edit: manages,
      test: manages,
      pause: manages && !row.pauseCause,
      resume: manages && !!row.pauseCause,
      rotate_secret: manages,
      delete: manages,
    }),
  }));
}
