import { and, eq, sql } from "drizzle-orm";
import type { Context } from "../../platform/context";
import {
  sightings,
  type SightingRow,
} from "../vulnerabilities/vulnerabilities.table";

type Place = Pick<SightingRow, "port" | "package">;
type Newcomer = Place & Pick<SightingRow, "tool" | "names" | "cves">;
type Candidate = Place & { id: string };

export type Twins = Awaited<ReturnType<typeof twinsIn>>;

/** Finds the vulnerability under which another tool reports the same CVE on the same asset. */
export async function twinsIn(ctx: Context, projectId: string) {
  /** By id, each with the port and package that any of its sightings names. */
  const candidates = new Map<string, Candidate>();
  /** By name and CVE. */
  const index = new Map<string, Candidate[]>();
  /** One tool's two results for a CVE stay two, so each vulnerability takes only one. */
  const taken = new Set<string>();
  /** By tool and key of the index: how many at the start of that list it has taken. */
  const passed = new Map<string, number>();

  function add(id: string, sighting: Newcomer) {
    const { tool, names, cves } = sighting;
    const candidate = candidates.get(id) ?? { id, port: null, package: null };
    candidate.port ??= sighting.port;
    candidate.package ??= sighting.package;
    candidates.set(id, candidate);
    for (const cve of cves) {
      taken.add(`${id} ${tool} ${cve}`);
      for (const name of names) {
        const others = index.get(`${name} ${cve}`);
        if (others) others.push(candidate);
        else index.set(`${name} ${cve}`, [candidate]);
      }
    }
  }

  function* freeFor(tool: string, name: string, cve: string) {
    const key = `${name} ${cve}`;
    const list = index.get(key) ?? [];
    const isTaken = (at: number) => taken.has(`${list[at]?.id} ${tool} ${cve}`);
    let at = passed.get(`${tool} ${key}`) ?? 0;
    while (isTaken(at)) passed.set(`${tool} ${key}`, ++at);
    for (let next; (next = list[at++]);) yield next;
  }

  function find(newcomer: Newcomer): string | undefined {
    const { tool, names, cves, port } = newcomer;
    let loose: string | undefined;
    for (const cve of cves)
      for (const name of names)
        for (const other of freeFor(tool, name, cve)) {
          if (!isSamePlace(other, newcomer)) continue;
          if (cves.some((one) => taken.has(`${other.id} ${tool} ${one}`)))
            continue;
          if (!port || other.port === port) return other.id;
          loose ??= other.id;
        }
    return loose;
  }

  const { vulnerabilityId, tool, names, cves, port } = sightings;
  const known = await ctx.db
    .select({
      vulnerabilityId,
      tool,
      names,
      cves,
      port,
      package: sightings.package,
    })
    .from(sightings)
    .where(
      and(eq(sightings.projectId, projectId), sql`cardinality(${cves}) > 0`),
    )
    .orderBy(sightings.firstSeenAt, sightings.fingerprint);
  for (const one of known) add(one.vulnerabilityId, one);
  return { add, find };
}

/** A tool that names no port or package may mean any. */
function isSamePlace(one: Place, other: Place): boolean {
  return (["port", "package"] as const).every(
    (part) => !one[part] || !other[part] || one[part] === other[part],
  );
}
