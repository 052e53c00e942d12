import { and, inArray, isNull, lt } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { addSeconds, DAY } from "../../platform/time";
import { notifications } from "../notifications/notifications.table";
import { requests } from "./requests.table";

const KEPT_FOR = 365 * DAY;

/** A visitor has no account to delete, so their details go by themselves. */
export function forgetOldRequests({ db, now }: Context): Promise<void> {
  const isOld = and(
    isNull(requests.requesterId),
    lt(requests.createdAt, addSeconds(now(), -KEPT_FOR)),
  );
  const old = db.select({ id: requests.id }).from(requests).where(isOld);
  return db.transaction(async () => {
    await db.delete(notifications).where(inArray(notifications.requestId, old));
    await db.delete(requests).where(isOld);
  });
}
