import { and, eq, notExists } from "drizzle-orm";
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
  const byTarget = coverageByTarget(coverage);
  const { id, itemId, tool, target, port, protocol, source } = sightings;

  await inBatches([...byTarget.keys()], async (targets) => {
    const before = await ctx.db
      .select({ id, itemId, tool, target, port, protocol, family: source })
      .from(sightings)
      .where(
        and(
          eq(sightings.projectId, scan.projectId),
          isAnyOf(target, targets),
          sightings.isReported,
        ),
      );
    const missed = before.filter(
      (one) =>
        !seen.has(one.id) &&
        byTarget.get(one.target)?.some((looked) => covers(looked, one)),
    );
    await inBatches(missed, (batch) => withdraw(ctx, scan, batch));
  });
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

  const stillReported = db
    .select()
    .from(sightings)
    .where(
      and(
        isAnyOf(sightings.itemId, itemIds),
        eq(sightings.itemId, items.id),
        sightings.isReported,
      ),
    );
  const gone = await db
    .update(items)
    .set({ isGone: true })
    .where(and(isAnyOf(items.id, itemIds), notExists(stillReported)))
    .returning({ itemId: items.id });
  await insertMany(
    db,
    changes,
    gone.map((one) => ({ ...one, scanId: scan.id, change: "gone" as const })),
  );
}
