import { sql } from "drizzle-orm";
import { discardOldClaims } from "./modules/accounts/addresses";
import { forgetExpiredTokens } from "./modules/api-tokens/revoke-token";
import { forgetOldSenders } from "./modules/disclosure/senders";
import { forgetOldLinks } from "./modules/links/issue-link";
import { forgetOldRequests } from "./modules/requests/forget-requests";
import {
  discardSpentUploads,
  discardStrayUploads,
} from "./modules/scan-imports/uploads";
import { forgetExpiredSessions } from "./modules/sessions/end-session";
import { forgetOldFailures } from "./modules/sessions/sign-in-throttle";
import { forgetOldTallies } from "./modules/threat-map/tally-origins";
import { forgetOldDeliveries } from "./modules/webhooks/deliveries.queries";
import type { Context } from "./platform/context";
import { forgetOldIdempotencyKeys } from "./platform/idempotency";
import { forgetOldMail } from "./platform/mail/queue-mail";
import { forgetOldCounts } from "./platform/rate-limit";
import { addSeconds, DAY } from "./platform/time";

/** Safe to run at any time, and from several processes at once. */
export async function tidyUp(ctx: Context): Promise<void> {
  await forgetExpiredSessions(ctx);
  await forgetExpiredTokens(ctx);
  await forgetOldFailures(ctx);
  await forgetOldIdempotencyKeys(ctx);
  await forgetOldCounts(ctx);
  await forgetOldLinks(ctx);
  await forgetOldMail(ctx);
  await forgetOldSenders(ctx);
  await forgetOldRequests(ctx);
  await forgetOldTallies(ctx);
  await forgetOldDeliveries(ctx);
  await discardOldClaims(ctx);
  await discardSpentUploads(ctx);
  await discardStrayUploads(ctx);
  // No request lasts a day, so nothing is still writing these.
  await ctx.storage.discardUnfinished(addSeconds(ctx.now(), -DAY));
  // The embedded database has no autovacuum.
  if (!ctx.config.databaseUrl) await ctx.db.execute(sql`vacuum analyze`);
}
