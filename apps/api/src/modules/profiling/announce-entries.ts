import { and, eq, gt, isNull, notInArray, sql, type SQL } from "drizzle-orm";
import { can } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { addSeconds, DAY } from "../../platform/time";
import { users } from "../accounts/accounts.table";
import { actorsWhere } from "../accounts/actors";
import { notifications } from "../notifications/notifications.table";
import { notifyAll } from "../notifications/notify";

/**
 * Entries come by the hundred, so whoever has the same news unread from the
 * last day is not told again. Call it with the program locked.
 */
export async function announceEntries(
  ctx: Context,
  programId: string,
  type: "entry_reported" | "entry_rejected" | "entry_shared",
  concerned: SQL | undefined,
): Promise<void> {
  const told = ctx.db
    .select({ id: notifications.userId })
    .from(notifications)
    .where(
      and(
        eq(notifications.programId, programId),
        eq(sql`${notifications.message} ->> 'type'`, type),
        isNull(notifications.readAt),
        gt(notifications.createdAt, addSeconds(ctx.now(), -DAY)),
      ),
    );
  const untold = await actorsWhere(
    ctx,
    and(concerned, notInArray(users.id, told)),
  );
  const readers = untold.filter(
    (reader) => can(reader, "finding:read") && can(reader, "program:read"),
  );
  await notifyAll(ctx, { programId }, readers, { type });
}
