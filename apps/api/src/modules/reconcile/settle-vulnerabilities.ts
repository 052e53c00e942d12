import {
  rankOfSeverity,
  SCAN_CHANGES,
  VULNERABILITY_SEVERITIES,
  type VulnerabilitySeverity,
} from "@ronda/domain";
import { sql } from "drizzle-orm";
import { inBatches } from "../../platform/database/batches";
import { insertMany, isAnyOf, updateMany } from "../../platform/database/bulk";
import type { ScanCounts, SeverityCounts } from "../scans/scans.table";
import {
  history,
  sightings,
  vulnerabilities,
  type HistoryDetails,
  type HistoryType,
  type VulnerabilityRow,
} from "../vulnerabilities/vulnerabilities.table";
import type { News, Pass } from "./pass";

type Standing = Pick<
  VulnerabilityRow,
  "id" | "severity" | "decision" | "acceptedUntil" | "openedAt" | "closedAt"
> & {
  /** By the sightings that are still reported. */
  reported: VulnerabilitySeverity[];
};

export const NO_COUNTS: ScanCounts = {
  created: 0,
  unchanged: 0,
  closed: 0,
  reopened: 0,
  merged: 0,
  updated: 0,
};

/** Brings each vulnerability that the scan touched in line with its sightings, and counts it once. */
export async function settleVulnerabilities(pass: Pass) {
  const { ctx, scan, news, now } = pass;
  const counts = { ...NO_COUNTS };
  const introduced = Object.fromEntries(
    VULNERABILITY_SEVERITIES.map((severity) => [severity, 0]),
  ) as SeverityCounts;

  await inBatches([...news.keys()], async (ids) => {
    const changed: ReturnType<typeof nextOf>[] = [];
    const entries: (typeof history.$inferInsert)[] = [];
    for (const was of await standingsOf(pass, ids)) {
      const said = news.get(was.id);
      if (!said) continue;
      const is = nextOf(was, now);
      const events = eventsOf(was, is, said);
      if (is.severity !== was.severity || is.closedAt !== was.closedAt)
        changed.push(is);
      for (const [type, details] of events)
        entries.push({
          vulnerabilityId: was.id,
          type,
          details,
          scanId: scan.id,
          createdAt: now,
        });

      const change = SCAN_CHANGES.find((one) =>
        events.some(([type]) => type === one),
      );
      if (change) counts[change]++;
      else if (said.kind !== "gone") counts.unchanged++;
      if (isIntroduced(was, is, said, now)) introduced[is.severity]++;
    }
    await updateMany(ctx.db, vulnerabilities, changed);
    await insertMany(ctx.db, history, entries);
  });
  return { counts, introduced };
}

function nextOf({ id, reported, ...was }: Standing, now: Date) {
  const [highest] = reported.toSorted(
    (a, b) => rankOfSeverity(b) - rankOfSeverity(a),
  );
  return {
    id,
    severity: highest ?? was.severity,
    openedAt: highest && was.closedAt ? now : was.openedAt,
    closedAt: highest ? null : (was.closedAt ?? now),
  };
}

function eventsOf(
  was: Standing,
  is: ReturnType<typeof nextOf>,
  { kind, tool }: News,
) {
  const events: [HistoryType, HistoryDetails][] = [];
  if (kind === "created" || kind === "merged") events.push([kind, { tool }]);

  // A false positive stays one, whether it is reported or not.
  const hasTurned =
    !was.closedAt !== !is.closedAt && was.decision !== "false_positive";
  if (hasTurned) events.push([is.closedAt ? "closed" : "reopened", { tool }]);
  else if (kind === "gone") events.push(["source_gone", { tool }]);
  else if (kind === "back") events.push(["source_back", { tool }]);

  if (kind !== "created" && is.severity !== was.severity)
    events.push(["updated", { tool, from: was.severity, to: is.severity }]);
  return events;
}

/** What a pipeline would stop for: open, and new, back or worse than it was. */
function isIntroduced(
  was: Standing,
  is: ReturnType<typeof nextOf>,
  { kind }: News,
  now: Date,
) {
  const isAccepted =
    was.decision === "accepted_risk" &&
    !!was.acceptedUntil &&
    was.acceptedUntil > now;
  if (is.closedAt || isAccepted || was.decision === "false_positive")
    return false;
  const isWorse = rankOfSeverity(is.severity) > rankOfSeverity(was.severity);
  return kind === "created" || !!was.closedAt || isWorse;
}

function standingsOf({ ctx }: Pass, ids: string[]): Promise<Standing[]> {
  const { id, severity, decision, acceptedUntil, openedAt, closedAt } =
    vulnerabilities;
  const reported = sql<
    VulnerabilitySeverity[]
  >`array(select severity from ${sightings} where vulnerability_id = ${vulnerabilities}.id and is_reported)`;
  return ctx.db
    .select({
      id,
      severity,
      decision,
      acceptedUntil,
      openedAt,
      closedAt,
      reported,
    })
    .from(vulnerabilities)
    .where(isAnyOf(id, ids));
}
