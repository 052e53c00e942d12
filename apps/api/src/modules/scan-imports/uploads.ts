import { and, eq, lt, not, or, type SQL } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { addSeconds, DAY } from "../../platform/time";
import { scans } from "../scans/scans.table";

export const uploadKey = (scanId: string) => `${scanId}.upload`;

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
