import { and, eq, isNull, type SQL } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { queueScan } from "../scans/run-scan";
import { UNDER_WAY } from "../scans/scan-records";
import { scans } from "../scans/scans.table";

/** A project's files count in the order that they came, whichever process reads them. */
async function nextInLine({ db }: Context, condition?: SQL) {
  const firsts = await db
    .selectDistinctOn([scans.projectId], { id: scans.id, status: scans.status })
    .from(scans)
    .where(and(isNull(scans.engine), UNDER_WAY, condition))
    .orderBy(
      scans.projectId,
      eq(scans.status, "queued"),
      scans.createdAt,
      scans.sequence,
    );
  return firsts.filter(({ status }) => status === "queued").map(({ id }) => id);
}

/** The import that may run now in this one's project. It may be an earlier or a later one. */
export async function nextBeside(ctx: Context, scanId: string) {
  const [scan] = await ctx.db
    .select({ projectId: scans.projectId })
    .from(scans)
    .where(eq(scans.id, scanId));
  return (
    scan && (await nextInLine(ctx, eq(scans.projectId, scan.projectId)))[0]
  );
}

/** For those that waited behind an import whose process died. A spare job does nothing. */
export async function offerImports(ctx: Context) {
  for (const id of await nextInLine(ctx))
    await queueScan(ctx, { id, engine: null });
}
