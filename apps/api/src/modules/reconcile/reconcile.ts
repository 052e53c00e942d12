import { sql } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { lockProject } from "../projects/project-records";
import { recordTrend } from "../projects/record-trend";
import type {
  Coverage,
  Discovery,
  Observation,
  Result,
} from "../scans/observation";
import type { ScanRow } from "../scans/scans.table";
import { recordSurface } from "../surface/record-surface";
import { markGone } from "./mark-gone";
import { startPass } from "./pass";
import { recordResults } from "./record-results";
import { settleVulnerabilities } from "./settle-vulnerabilities";

export type Observations = AsyncIterable<Observation> | Iterable<Observation>;

/** Small enough that other requests hardly wait for one. */
const BATCH_SIZE = 500;

/** Applies what a scan saw to its project. Call it in a transaction. */
export async function reconcile(
  ctx: Context,
  scan: ScanRow,
  observations: Observations,
) {
  await lockProject(ctx, scan.projectId);
  await planForGrowth(ctx);
  const pass = startPass(ctx, scan);
  const results: Result[] = [];
  const coverage: Coverage[] = [];
  const discoveries: Discovery[] = [];
  const summary: Pick<ScanRow, "format" | "records"> = {
    format: null,
    records: 0,
  };

  for await (const one of observations) {
    if (one.type === "coverage") coverage.push(one);
    else if (one.type === "discovery") discoveries.push(one);
    else if (one.type === "summary") {
      summary.format = one.format;
      summary.records = one.records;
    } else {
      summary.records++;
      if (results.push(one) === BATCH_SIZE)
        await recordResults(pass, results.splice(0));
    }
  }
  if (results.length) await recordResults(pass, results);

  await markGone(pass, coverage);
  const counts = await settleVulnerabilities(pass);
  await recordSurface(ctx, scan, discoveries, coverage);
  await recordTrend(ctx, scan.projectId);
  return { ...summary, counts };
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
