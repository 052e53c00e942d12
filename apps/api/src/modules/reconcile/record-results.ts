import { rankOfSeverity } from "@ronda/domain";
import { and, eq } from "drizzle-orm";
import { randomUUID } from "node:crypto";
import { insertMany, isAnyOf, updateMany } from "../../platform/database/bulk";
import type { Result } from "../scans/observation";
import {
  sightings,
  vulnerabilities,
  type SightingRow,
} from "../vulnerabilities/vulnerabilities.table";
import type { Pass } from "./pass";
import { sightingOf, type Seen } from "./sighting-of";

type Known = Pick<
  SightingRow,
  | "id"
  | "vulnerabilityId"
  | "fingerprint"
  | "target"
  | "digest"
  | "severity"
  | "isReported"
  | "lastScanId"
>;

/** Stores a batch of results: each as a sighting that was there, or as a new one. */
export async function recordResults(pass: Pass, results: Result[]) {
  const { ctx, scan, now } = pass;
  const batch = results.map(sightingOf);
  const known = await knownOf(pass, batch);
  const seenNow = { isReported: true, lastSeenAt: now, lastScanId: scan.id };

  const created: (typeof vulnerabilities.$inferInsert)[] = [];
  const added: (typeof sightings.$inferInsert)[] = [];
  const rewritten = new Map<string, Seen["sighting"] & { id: string }>();
  const again: string[] = [];
  const placed: (Pick<Seen["facts"], "asset" | "names"> & { id: string })[] =
    [];

  async function add({ sighting, facts }: Seen): Promise<Known> {
    const { cves, names, tool, port } = sighting;
    const twins = cves.length && names.length ? await pass.twins() : null;
    const twin = twins?.find(sighting);
    const vulnerabilityId = twin ?? randomUUID();
    twins?.add({
      vulnerabilityId,
      tool,
      names,
      cves,
      port,
      package: sighting.package,
    });
    const { projectId } = scan;
    if (!twin)
      created.push({
        ...facts,
        id: vulnerabilityId,
        projectId,
        createdAt: now,
        openedAt: now,
      });
    pass.note(vulnerabilityId, twin ? "merged" : "created", tool);

    const row = { ...sighting, ...seenNow, id: randomUUID(), vulnerabilityId };
    added.push({ ...row, projectId, firstSeenAt: now });
    return row;
  }

  function renew(was: Known, { sighting, facts }: Seen) {
    const { id, vulnerabilityId } = was;
    const isRepeat = was.lastScanId === scan.id;
    // Of a file's repeats, the most severe stands.
    if (
      isRepeat &&
      rankOfSeverity(sighting.severity) <= rankOfSeverity(was.severity)
    )
      return;
    if (!isRepeat) again.push(id);
    pass.note(vulnerabilityId, was.isReported ? "seen" : "back", sighting.tool);

    const hasLostTarget = !!was.target && !sighting.target;
    if (was.digest !== sighting.digest && !hasLostTarget)
      rewritten.set(id, { ...sighting, id });
    if (!was.target && sighting.target)
      placed.push({
        id: vulnerabilityId,
        asset: facts.asset,
        names: facts.names,
      });
    const { severity, digest } = sighting;
    Object.assign(was, seenNow, {
      severity,
      digest,
      target: sighting.target ?? was.target,
    });
  }

  for (const seen of batch) {
    const { fingerprint, target } = seen.sighting;
    const alike = known.get(fingerprint) ?? [];
    const was = matchOf(alike, target);
    if (was) renew(was, seen);
    else known.set(fingerprint, [...alike, await add(seen)]);
  }

  await insertMany(ctx.db, vulnerabilities, created);
  await insertMany(ctx.db, sightings, added);
  await updateMany(ctx.db, sightings, [...rewritten.values()]);
  await updateMany(ctx.db, vulnerabilities, placed);
  if (again.length)
    await ctx.db
      .update(sightings)
      .set(seenNow)
      .where(isAnyOf(sightings.id, again));
}

/** A file may be sent once with its target named, and once without. */
function matchOf(alike: Known[], target: string | null): Known | undefined {
  const exact = alike.find((one) => one.target === target);
  if (target) return exact ?? alike.find((one) => !one.target);
  return exact ?? alike.find((one) => one.isReported) ?? alike[0];
}

async function knownOf({ ctx, scan }: Pass, batch: Seen[]) {
  const {
    id,
    vulnerabilityId,
    fingerprint,
    target,
    digest,
    severity,
    isReported,
    lastScanId,
  } = sightings;
  const wanted = batch.map(({ sighting }) => sighting.fingerprint);
  const rows = await ctx.db
    .select({
      id,
      vulnerabilityId,
      fingerprint,
      target,
      digest,
      severity,
      isReported,
      lastScanId,
    })
    .from(sightings)
    .where(
      and(
        eq(sightings.projectId, scan.projectId),
        isAnyOf(fingerprint, wanted),
      ),
    )
    .orderBy(id);

  const known = new Map<string, Known[]>();
  for (const row of rows)
    known.set(row.fingerprint, [...(known.get(row.fingerprint) ?? []), row]);
  return known;
}
