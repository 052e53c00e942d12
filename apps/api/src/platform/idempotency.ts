import { and, eq, lt } from "drizzle-orm";
import { createHash } from "node:crypto";
import type { Context } from "./context";
import { single } from "./database/db";
import { conflict } from "./errors";
import { idempotencyKeys as keys } from "./idempotency.table";
import { addSeconds, DAY } from "./time";

const KEPT_SECONDS = DAY;

/**
 * Runs `work` once for a user's key, and answers repeats with its first result.
 * The key and the work share a transaction: a repeat that arrives meanwhile
 * waits for it, and work that fails leaves the key unused.
 */
export function once(
  ctx: Context,
  { userId, key, request }: { userId: string; key: string; request: unknown },
  work: () => Promise<unknown>,
): Promise<unknown> {
  const thisKey = and(eq(keys.userId, userId), eq(keys.key, key));
  const requestHash = createHash("sha256")
    .update(JSON.stringify(request))
    .digest("hex");

  return ctx.db.transaction(async () => {
    const claimed = await ctx.db
      .insert(keys)
      .values({ userId, key, requestHash, createdAt: ctx.now() })
      .onConflictDoNothing()
      .returning({ key: keys.key });

    if (claimed.length) {
      const result = await work();
      await ctx.db.update(keys).set({ result }).where(thisKey);
      return result;
    }

    const first = single(await ctx.db.select().from(keys).where(thisKey));
    if (first.requestHash === requestHash) return first.result;
    throw conflict("idempotency_key_reused", {
      en: "This Idempotency-Key was already used for a different request.",
      id: "Idempotency-Key ini sudah dipakai untuk permintaan yang berbeda.",
    });
  });
}

export async function forgetOldIdempotencyKeys(ctx: Context): Promise<void> {
  const cutOff = addSeconds(ctx.now(), -KEPT_SECONDS);
  await ctx.db.delete(keys).where(lt(keys.createdAt, cutOff));
}
