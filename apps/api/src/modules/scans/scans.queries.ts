import type { ScanDetail } from "@ronda/contract";
import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { findScan } from "./scan-records";
import { presentScan } from "./scans.presenter";
import { scanLines } from "./scans.table";

export async function scanDetail(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<ScanDetail> {
  const record = await findScan(ctx, actor, id);
  const lines = await ctx.db
    .select()
    .from(scanLines)
    .where(eq(scanLines.scanId, id))
    .orderBy(scanLines.sequence);
  return {
    ...presentScan(actor, record),
    preview: record.scan.preview,
    log: lines.map(({ createdAt, isWarning, text }) => ({
      at: createdAt.toISOString(),
      is_warning: isWarning,
      text: text[actor.language],
    })),
  };
}
