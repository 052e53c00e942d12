import { and, eq, ne } from "drizzle-orm";
import { inBatches } from "../../platform/database/batches";
import { isAnyOf } from "../../platform/database/bulk";
import type { Coverage } from "../scans/observation";
import {
  sightings,
  type SightingRow,
} from "../vulnerabilities/vulnerabilities.table";
import type { Pass } from "./pass";
import { targetKey } from "./sighting-of";

type Missed = Pick<SightingRow, "tool" | "port" | "protocol" | "family">;

/** Marks what a tool reported before, has looked for again, and has not found. */
export async function markGone(pass: Pass, coverage: Coverage[]) {
  const { ctx, scan } = pass;
  const byTarget = coverageByTarget(coverage);

  const { id, vulnerabilityId, tool, target, port, protocol, family } =
    sightings;
  await inBatches([...byTarget.keys()], async (targets) => {
    const missed = await ctx.db
      .select({ id, vulnerabilityId, tool, target, port, protocol, family })
      .from(sightings)
      .where(
        and(
          eq(sightings.projectId, scan.projectId),
          isAnyOf(target, targets),
          sightings.isReported,
          ne(sightings.lastScanId, scan.id),
        ),
      );
    const gone = missed.filter((one) =>
      byTarget.get(one.target ?? "")?.some((looked) => covers(looked, one)),
    );
    for (const one of gone) pass.note(one.vulnerabilityId, "gone", one.tool);
    await inBatches(gone, (batch) =>
      ctx.db
        .update(sightings)
        .set({ isReported: false })
        .where(
          isAnyOf(
            id,
            batch.map((one) => one.id),
          ),
        ),
    );
  });
}

export function coverageByTarget(coverage: Coverage[]) {
  const byTarget = new Map<string, Coverage[]>();
  for (const one of coverage) {
    const key = targetKey(one.target);
    const others = byTarget.get(key);
    if (others) others.push(one);
    else byTarget.set(key, [one]);
  }
  return byTarget;
}

export function covers(coverage: Coverage, missed: Missed) {
  const { tool, ports } = coverage;
  const { port, protocol } = missed;
  if (tool !== missed.tool || leavesOutFamily(coverage, missed)) return false;
  if (!ports || port === null) return true;
  return ports.some(
    (range) =>
      range.protocol === protocol && range.from <= port && port <= range.to,
  );
}

function leavesOutFamily({ except, only }: Coverage, missed: Missed) {
  const { port, protocol, family } = missed;
  if (!family) return false;
  if (except?.includes(family)) return true;
  if (!only || only.families.includes(family)) return false;
  if (!only.on || port === null) return true;
  return only.on.some((at) => at.port === port && at.protocol === protocol);
}
