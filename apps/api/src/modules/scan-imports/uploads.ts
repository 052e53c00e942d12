import { and, eq, lt, not, or, type SQL } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { addSeconds, DAY } from "../../platform/time";
import { scans } from "../scans/scans.table";

export const uploadKey = (scanId: string) => `${scanId}.upload`;

/** Of its observations, between reading the file and storing them. */
export const readingKey = (scanId: string, isDryRun: boolean) =>
  `${scanId}.${isDryRun ? "rehearsal" : "reading"}`;

export async function discardUploads(ctx: Context, condition: SQL | undefined) {
  const discarded = await ctx.db
    .update(scans)
    .set({ hasFile: false })
    .where(and(scans.hasFile, condition))
    .returning({ id: scans.id });
  for (const { id } of discarded) await removeFiles(ctx, id);
}

export async function removeFiles({ storage }: Context, id: string) {
  const readings = [readingKey(id, true), readingKey(id, false)];
  for (const key of [uploadKey(id), ...readings]) await storage.remove(key);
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
