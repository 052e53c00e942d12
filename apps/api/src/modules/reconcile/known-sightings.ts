import { and, ne, or, sql } from "drizzle-orm";
import { isAnyOf } from "../../platform/database/bulk";
import { sightings } from "../vulnerabilities/vulnerabilities.table";
import type { Pass } from "./pass";
import type { Seen } from "./sighting-of";

export type Known = Awaited<ReturnType<typeof selectKnown>>[number];

/** The stored sightings that a batch's results might be. */
export async function knownSightings(pass: Pass, batch: Seen[]) {
  const byFingerprint = new Map<string, Known[]>();
  function add(known: Known) {
    const others = byFingerprint.get(known.fingerprint);
    if (others) others.push(known);
    else byFingerprint.set(known.fingerprint, [known]);
  }
  (await selectKnown(pass, batch)).forEach(add);

  /** `changed` may be it with another `differsBy`, unless a later result is exactly that one. */
  function match({ fingerprint, target, differsBy }: Seen["sighting"]) {
    const alike = onTarget(byFingerprint.get(fingerprint) ?? [], target);
    const unseen = alike.filter((one) => one.lastScanId !== pass.scan.id);
    return {
      exact: likeliest(alike.filter((one) => one.differsBy === differsBy)),
      changed: likeliest(unseen),
    };
  }
  return { add, match };
}

/** A file may be sent once with its target named, and once without. */
function onTarget(alike: Known[], target: string | null): Known[] {
  const named = alike.filter((one) => one.target === target);
  const loose = alike.filter((one) => !one.target !== !target);
  return [...named, ...loose];
}

const likeliest = (known: Known[]) =>
  known.find((one) => one.isReported) ?? known[0];

function selectKnown({ ctx, scan }: Pass, batch: Seen[]) {
  const { id, vulnerabilityId, fingerprint, differsBy, target } = sightings;
  const { digest, severity, isReported, lastScanId } = sightings;
  const valuesOf = (key: "fingerprint" | "differsBy" | "target") => [
    ...new Set(batch.map(({ sighting }) => sighting[key] ?? "")),
  ];
  // Written so that no index serves them: only the fingerprint's narrows enough.
  const isAmong = (key: "differsBy" | "target", values: string[]) =>
    sql`coalesce(${sightings[key]}, '') = any(${sql.param(values)}::text[])`;
  const targets = valuesOf("target");

  return ctx.db
    .select({
      id,
      vulnerabilityId,
      fingerprint,
      differsBy,
      target,
      digest,
      severity,
      isReported,
      lastScanId,
    })
    .from(sightings)
    .where(
      and(
        isAnyOf(fingerprint, valuesOf("fingerprint")),
        targets.includes("") ? undefined : isAmong("target", [...targets, ""]),
        or(
          ne(lastScanId, scan.id),
          isAmong("differsBy", valuesOf("differsBy")),
        ),
      ),
    )
    .orderBy(sightings.firstSeenAt);
}
