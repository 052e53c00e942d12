import { randomUUID } from "node:crypto";
import type { Context } from "../../platform/context";
import { inBatches } from "../../platform/database/batches";
import { insertMany, isAnyOf } from "../../platform/database/bulk";
import type { Coverage, Discovery } from "../scans/observation";
import type { ScanRow } from "../scans/scans.table";
import { markSurfaceGone } from "./mark-surface-gone";
import { proposalOf, type Proposal } from "./proposal-of";
import {
  surfaceChanges as changes,
  surfaceItems as items,
  surfaceSightings as sightings,
} from "./surface.table";

/** Call it in the scan's transaction, with its project locked. */
export async function recordSurface(
  ctx: Context,
  scan: ScanRow,
  discoveries: Discovery[],
  coverage: Coverage[],
) {
  const seen = new Set<string>();
  await inBatches(discoveries, async (batch) => {
    const proposals: Proposal[] = [];
    for (const discovery of batch) {
      const proposal = proposalOf(scan.projectId, discovery);
      if (!proposal || seen.has(proposal.sighting.id)) continue;
      seen.add(proposal.sighting.id);
      proposals.push(proposal);
    }
    await recordProposals(ctx, scan, proposals);
  });
  await markSurfaceGone(ctx, scan, coverage, seen);
}

async function recordProposals(
  ctx: Context,
  { id: scanId, projectId }: ScanRow,
  proposals: Proposal[],
) {
  const { db } = ctx;
  const now = ctx.now();
  const keys = proposals.map(({ item }) => item.key);
  const known = await db
    .select({ id: items.id, name: items.name, isGone: items.isGone })
    .from(items)
    .where(isAnyOf(items.key, keys));

  const ids = new Map(known.map(({ name, id }) => [name, id]));
  const added: (typeof items.$inferInsert & { id: string })[] = [];
  const reported = proposals.map(({ item, sighting }) => {
    const id = ids.get(item.name) ?? randomUUID();
    if (!ids.has(item.name))
      added.push({ id, projectId, firstSeenAt: now, lastSeenAt: now, ...item });
    ids.set(item.name, id);
    return { itemId: id, isReported: true, ...sighting };
  });
  const appeared = [...added, ...known.filter(({ isGone }) => isGone)];

  if (known.length) {
    await db
      .update(items)
      .set({ isGone: false, lastSeenAt: now })
      .where(isAnyOf(items.id, idsOf(known)));
    await db.delete(sightings).where(isAnyOf(sightings.id, idsOf(reported)));
  }
  await insertMany(db, items, added);
  await insertMany(db, sightings, reported);
  await insertMany(
    db,
    changes,
    appeared.map(({ id }) => ({
      scanId,
      itemId: id,
      change: "appeared" as const,
    })),
  );
}

const idsOf = (rows: { id: string }[]) => rows.map(({ id }) => id);
