import { rankOfSeverity } from "@ronda/domain";
import { randomUUID } from "node:crypto";
import { insertMany, isAnyOf, updateMany } from "../../platform/database/bulk";
import {
  sightings,
  vulnerabilities,
} from "../vulnerabilities/vulnerabilities.table";
import { gatherFacts } from "./gather-facts";
import { knownSightings, type Known } from "./known-sightings";
import type { Pass } from "./pass";
import type { Seen } from "./sighting-of";

/**
 * Stores a batch of results: each as a sighting that was there, or as a new one.
 * Until `areExactOnesIn`, it leaves those that may be a changed sighting, and
 * gives their positions.
 */
export async function recordResults(
  pass: Pass,
  batch: Seen[],
  areExactOnesIn: boolean,
): Promise<number[]> {
  const { ctx, scan, now } = pass;
  const { projectId } = scan;
  const known = await knownSightings(pass, batch);
  const seenNow = { isReported: true, lastSeenAt: now, lastScanId: scan.id };

  const created: (typeof vulnerabilities.$inferInsert)[] = [];
  const added: (typeof sightings.$inferInsert)[] = [];
  const rewritten = new Map<string, Seen["sighting"] & { id: string }>();
  const again: string[] = [];
  const placed: { id: string; asset: string | null }[] = [];
  const merged: string[] = [];

  async function add({ sighting, facts }: Seen) {
    const twins =
      sighting.cves.length && facts.asset ? await pass.twins() : null;
    const twin = twins?.find(sighting);
    const id = twin ?? randomUUID();
    twins?.add(id, sighting);
    if (twin) merged.push(id);
    else
      created.push(
        Object.assign(facts, { id, projectId, createdAt: now, openedAt: now }),
      );
    pass.note(id, twin ? "merged" : "created", sighting.tool);

    // Not a copy: spreading 50,000 of these takes seconds.
    const row = Object.assign(sighting, seenNow, {
      id: randomUUID(),
      vulnerabilityId: id,
      projectId,
      firstSeenAt: now,
    });
    added.push(row);
    known.add(row);
  }

  function renew(was: Known, { sighting, facts }: Seen) {
    const { id, vulnerabilityId } = was;
    const { severity, digest, differsBy, target, tool } = sighting;
    // Of a file's repeats, the most severe stands.
    if (was.lastScanId !== scan.id) again.push(id);
    else if (rankOfSeverity(severity) <= rankOfSeverity(was.severity)) return;
    pass.note(vulnerabilityId, was.isReported ? "seen" : "back", tool);

    const hasLostTarget = !!was.target && !target;
    if (was.digest !== digest && !hasLostTarget)
      rewritten.set(id, { ...sighting, id });
    if (!was.target && target)
      placed.push({ id: vulnerabilityId, asset: facts.asset });
    Object.assign(was, seenNow, {
      severity,
      digest,
      differsBy,
      target: target ?? was.target,
    });
  }

  const left: number[] = [];
  for (const [position, seen] of batch.entries()) {
    const { exact, changed } = known.match(seen.sighting);
    if (exact) renew(exact, seen);
    else if (!changed) await add(seen);
    else if (areExactOnesIn) renew(changed, seen);
    else left.push(position);
  }

  await insertMany(ctx.db, vulnerabilities, created);
  await insertMany(ctx.db, sightings, added);
  await updateMany(ctx.db, sightings, [...rewritten.values()]);
  await updateMany(ctx.db, vulnerabilities, placed);
  await gatherFacts(ctx, [...merged, ...placed.map(({ id }) => id)]);
  if (again.length)
    await ctx.db
      .update(sightings)
      .set(seenNow)
      .where(isAnyOf(sightings.id, again));
  return left;
}
