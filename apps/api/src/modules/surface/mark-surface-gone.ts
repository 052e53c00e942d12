import { and, eq } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { inBatches } from "../../platform/database/batches";
import { insertMany, isAnyOf } from "../../platform/database/bulk";
import { coverageByTarget, covers } from "../reconcile/mark-gone";
import type { Coverage } from "../scans/observation";
import type { ScanRow } from "../scans/scans.table";
import {
  surfaceChanges as changes,
  surfaceItems as items,
  surfaceSightings as sightings,
} from "./surface.table";

/** An item is gone once each tool that saw it has looked again, and has not. */
export async function markSurfaceGone(
  ctx: Context,
  scan: ScanRow,
  coverage: Coverage[],
  seen: Set<string>,
) {
  if (!coverage.length) return;
  const byTarget = coverageByTarget(coverage);
  const { id, itemId, tool, target, port, protocol, source } = sightings;
  const before = await ctx.db
    .select({ id, itemId, tool, target, port, protocol, family: source })
    .from(sightings)
    .where(
      and(
        eq(sightings.projectId, scan.projectId),
        isAnyOf(target, [...byTarget.keys()]),
        sightings.isReported,
      ),
    );
  const missed = before.filter(
    (one) =>
      !seen.has(one.id) &&
      byTarget.get(one.target)?.some((looked) => covers(looked, one)),
  );
  await inBatches(missed, (batch) => withdraw(ctx, scan, batch));
}

async function withdraw(
  { db }: Context,
  scan: ScanRow,
  missed: { id: string; itemId: string }[],
) {
  const ids = missed.map(({ id }) => id);
  const itemIds = missed.map(({ itemId }) => itemId);
  await db
    .update(sightings)
    .set({ isReported: false })
    .where(isAnyOf(sightings.id, ids));

  const stillReported = await db
    .select({ itemId: sightings.itemId })
    .from(sightings)
    .where(and(isAnyOf(sightings.itemId, itemIds), sightings.isReported));
  const gone = new Set(itemIds);
  for (const { itemId } of stillReported) gone.delete(itemId);

  await db
    .update(items)
    .set({ isGone: true })
    .where(isAnyOf(items.id, [...gone]));
  await insertMany(
    db,
    changes,
    [...gone].map((itemId) => ({
      itemId,
      scanId: scan.id,
      change: "gone" as const,
    })),
  );
}
