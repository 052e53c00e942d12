import { sql } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { lockProject } from "../projects/project-records";
import { recordTrend } from "../projects/record-trend";
import type { ScanRow } from "../scans/scans.table";
import { recordSurface } from "../surface/record-surface";
import { markGone } from "./mark-gone";
import { startPass } from "./pass";
import { recordObservations, type Observations } from "./record-observations";
import { settleVulnerabilities } from "./settle-vulnerabilities";

/** Applies what a scan saw to its project. Call it in a transaction. */
export async function reconcile(
  ctx: Context,
  scan: ScanRow,
  observations: Observations,
) {
  await lockProject(ctx, scan.projectId);
  await planForGrowth(ctx);
  await compressQuickly(ctx);
  const pass = startPass(ctx, scan);
  const { coverage, discoveries, summary } = await recordObservations(
    pass,
    observations,
  );
  await markGone(pass, coverage);
  const settled = await settleVulnerabilities(pass);
  await recordSurface(ctx, scan, discoveries, coverage);
  await recordTrend(ctx, scan.projectId);
  return { ...summary, ...settled, couldClose: coverage.length > 0 };
}

/**
 * The tables can grow a thousandfold within the transaction. A plan made for
 * their size before it, such as a foreign key's, would read them whole for each row.
 */
async function planForGrowth({ db }: Context) {
  await db.execute(sql`set local enable_seqscan = off`);
  await db.execute(sql`set local jit = off`);
  await db.execute(sql`discard plans`);
}

/** The default method takes longer over a result's details than storing them does. */
function compressQuickly({ db }: Context) {
  return db.execute(
    sql`select set_config(name, 'lz4', true) from pg_settings where name = 'default_toast_compression' and 'lz4' = any(enumvals)`,
  );
}
