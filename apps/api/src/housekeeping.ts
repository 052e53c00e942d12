import { sql } from "drizzle-orm";
import { forgetExpiredSessions } from "./modules/sessions/end-session";
import { forgetOldFailures } from "./modules/sessions/sign-in-throttle";
import type { Context } from "./platform/context";
import { forgetOldIdempotencyKeys } from "./platform/idempotency";

/** Safe to run at any time, and from several processes at once. */
export async function tidyUp(ctx: Context): Promise<void> {
  await forgetExpiredSessions(ctx);
  await forgetOldFailures(ctx);
  await forgetOldIdempotencyKeys(ctx);
  // The embedded database has no autovacuum.
  if (!ctx.config.databaseUrl) await ctx.db.execute(sql`vacuum analyze`);
}
