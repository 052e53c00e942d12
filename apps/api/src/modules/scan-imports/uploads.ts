import { and, eq, lt, not, or, type SQL } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { addSeconds, DAY } from "../../platform/time";
import { scans } from "../scans/scans.table";

const ENDING = ".upload";

export const uploadKey = (scanId: string) => `${scanId}${ENDING}`;

export async function discardUploads(ctx: Context, condition: SQL | undefined) {
  const discarded = await ctx.db
    .update(scans)
    .set({ hasFile: false })
    .where(and(scans.hasFile, condition))
    .returning({ id: scans.id });
  for (const { id } of discarded) await ctx.storage.remove(uploadKey(id));
}

/** A file is kept only while it is needed: a dry run's for a day. */
export function discardSpentUploads(ctx: Context): Promise<void> {
  const isOld = lt(scans.finishedAt, addSeconds(ctx.now(), -DAY));
  return discardUploads(
    ctx,
    or(
      eq(scans.status, "failed"),
      and(eq(scans.status, "done"), or(not(scans.isDryRun), isOld)),
    ),
  );
}

/** A process may die between writing a file and its row, or between discarding them. */
export async function discardStrayUploads({ db, storage, now }: Context) {
  const old = await storage.olderThan(addSeconds(now(), -DAY), ENDING);
  const held = await db
    .select({ id: scans.id })
    .from(scans)
    .where(eq(scans.hasFile, true));
  const needed = new Set(held.map(({ id }) => uploadKey(id)));
  for (const key of old) if (!needed.has(key)) await storage.remove(key);
}
