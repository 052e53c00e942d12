import type { ScanPreview } from "@ronda/contract";
import {
  SCAN_CHANGES,
  SCAN_LIMITS,
  VULNERABILITY_SEVERITIES,
} from "@ronda/domain";
import { and, desc, eq, sql } from "drizzle-orm";
import type { Context } from "../../platform/context";
import type { ScanRow } from "../scans/scans.table";
import {
  history,
  vulnerabilities,
} from "../vulnerabilities/vulnerabilities.table";
import { reconcile } from "./reconcile";
import type { Observations } from "./record-observations";

/** A dry run is the import itself, rolled back, so the two cannot disagree. */
export function rehearse(
  ctx: Context,
  scan: ScanRow,
  observations: Observations,
) {
  return ctx.db.transaction(async () => {
    await ctx.db.execute(sql`savepoint rehearsal`);
    const outcome = await reconcile(ctx, scan, observations);
    const preview = await previewOf(ctx, scan.id);
    await ctx.db.execute(sql`rollback to savepoint rehearsal`);
    return { ...outcome, preview };
  });
}

async function previewOf({ db }: Context, scanId: string) {
  const { title, severity, asset, port, location, particulars } =
    vulnerabilities;
  const rank = sql`array_position(${sql.param(VULNERABILITY_SEVERITIES)}::text[], ${severity})`;
  const preview: ScanPreview = [];
  for (const change of SCAN_CHANGES) {
    const rows = await db
      .select({
        title,
        severity,
        asset,
        port,
        location,
        particulars,
        package: vulnerabilities.package,
      })
      .from(history)
      .innerJoin(
        vulnerabilities,
        eq(vulnerabilities.id, history.vulnerabilityId),
      )
      .where(and(eq(history.scanId, scanId), eq(history.type, change)))
      .orderBy(desc(rank), title, asset, location)
      .limit(SCAN_LIMITS.previewed);
    preview.push(...rows.map((row) => ({ ...row, change })));
  }
  return preview;
}
