import { lte, sql } from "drizzle-orm";
import type { Context } from "./context";
import { single } from "./database/db";
import { digestOf } from "./digest";
import { tooFast } from "./errors";
import { rateLimits as limits } from "./rate-limit.table";
import { addSeconds, HOUR, MINUTE } from "./time";

/** Counts `amount` more, and returns the seconds to wait if that is too many in `period`. */
export async function countTowards(
  ctx: Context,
  name: string,
  { limit, period, amount }: Record<"limit" | "period" | "amount", number>,
): Promise<number> {
  if (!ctx.config.isRateLimited) return 0;
  const now = ctx.now();
  const isOver = lte(limits.resetsAt, now);
  const { count, resetsAt } = single(
    await ctx.db
      .insert(limits)
      .values({
        key: digestOf(name),
        count: amount,
        resetsAt: addSeconds(now, period),
      })
      .onConflictDoUpdate({
        target: limits.key,
        set: {
          count: sql`case when ${isOver} then excluded.count else ${limits.count} + excluded.count end`,
          resetsAt: sql`case when ${isOver} then excluded.resets_at else ${limits.resetsAt} end`,
        },
      })
      .returning(),
  );
  if (count <= limit) return 0;
  return Math.ceil((resetsAt.getTime() - now.getTime()) / 1000);
}

export async function limitHourly(ctx: Context, name: string, limit: number) {
  const seconds = await countTowards(ctx, name, {
    limit,
    period: HOUR,
    amount: 1,
  });
  if (!seconds) return;
  const minutes = Math.ceil(seconds / MINUTE);
  throw tooFast(
    {
      en: `That was asked too often. Try again in ${minutes} min.`,
      id: `Permintaan ini terlalu sering. Coba lagi dalam ${minutes} menit.`,
    },
    seconds,
  );
}

export async function forgetOldCounts(ctx: Context): Promise<void> {
  await ctx.db.delete(limits).where(lte(limits.resetsAt, ctx.now()));
}

/** True only the first time for a name, which is then remembered until `resetsAt`. */
export async function isFirstUse(ctx: Context, name: string, resetsAt: Date) {
  const inserted = await ctx.db
    .insert(limits)
    .values({ key: digestOf(name), count: 1, resetsAt })
    .onConflictDoNothing()
    .returning({ key: limits.key });
  return inserted.length > 0;
}
