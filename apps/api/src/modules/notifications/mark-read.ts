import { and, eq, isNull, sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { notifications } from "./notifications.table";

/** Marks one notification opened, and read if it was not. */
export function markRead(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<void> {
  const now = ctx.now();
  return ctx.db.transaction(async () => {
    const marked = await ctx.db
      .update(notifications)
      .set({
        openedAt: now,
        readAt: sql`coalesce(${notifications.readAt}, ${now.toISOString()})`,
      })
      .where(and(eq(notifications.id, id), eq(notifications.userId, actor.id)))
      .returning({ id: notifications.id });
    if (!marked.length) throw notFound();
    await ctx.signals.send("notifications_changed", [actor.id]);
  });
}

export function markAllRead(ctx: Context, actor: Actor): Promise<void> {
  return ctx.db.transaction(async () => {
    await ctx.db
      .update(notifications)
      .set({ readAt: ctx.now() })
      .where(
        and(eq(notifications.userId, actor.id), isNull(notifications.readAt)),
      );
    await ctx.signals.send("notifications_changed", [actor.id]);
  });
}
