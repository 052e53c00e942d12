import { and, eq, inArray, isNull, lt, type SQL } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { addSeconds, DAY } from "../../platform/time";
import { notifications } from "../notifications/notifications.table";
import { requests } from "./requests.table";

const KEPT_FOR = 365 * DAY;

/** A visitor may have no account to delete, so their details go by themselves. */
export function forgetOldRequests(ctx: Context): Promise<void> {
  const isOld = lt(requests.createdAt, addSeconds(ctx.now(), -KEPT_FOR));
  return forget(ctx, and(isNull(requests.requesterId), isOld));
}

/** What someone sent as a visitor. */
export function forgetRequestsFrom(ctx: Context, email: string): Promise<void> {
  return forget(ctx, eq(requests.visitorEmail, email));
}

function forget({ db }: Context, condition: SQL | undefined) {
  const chosen = db.select({ id: requests.id }).from(requests).where(condition);
  return db.transaction(async () => {
    await db
      .delete(notifications)
      .where(inArray(notifications.requestId, chosen));
    await db.delete(requests).where(condition);
  });
}
