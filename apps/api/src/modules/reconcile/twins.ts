import { and, eq, sql } from "drizzle-orm";
import type { Context } from "../../platform/context";
import {
  sightings,
  type SightingRow,
} from "../vulnerabilities/vulnerabilities.table";

type Twin = Pick<
  SightingRow,
  "vulnerabilityId" | "tool" | "names" | "cves" | "port" | "package"
>;
type Newcomer = Omit<Twin, "vulnerabilityId">;

export type Twins = Awaited<ReturnType<typeof twinsIn>>;

/** Finds the vulnerability under which another tool reports the same CVE on the same asset. */
export async function twinsIn(ctx: Context, projectId: string) {
  /** By name and CVE, then by tool. */
  const index = new Map<string, Map<string, Twin[]>>();
  /** One tool's two results for a CVE stay two, so each vulnerability takes only one. */
  const taken = new Set<string>();

  function add(twin: Twin) {
    for (const cve of twin.cves) {
      taken.add(`${twin.vulnerabilityId} ${twin.tool} ${cve}`);
      for (const name of twin.names) {
        const key = `${name} ${cve}`;
        const byTool = index.get(key) ?? new Map<string, Twin[]>();
        const twins = byTool.get(twin.tool) ?? [];
        twins.push(twin);
        index.set(key, byTool.set(twin.tool, twins));
      }
    }
  }

  function find(newcomer: Newcomer): string | undefined {
    const { tool, names, cves } = newcomer;
    const isFree = ({ vulnerabilityId }: Twin) =>
      !cves.some((cve) => taken.has(`${vulnerabilityId} ${tool} ${cve}`));
    const fitting = cves
      .flatMap((cve) =>
        names.flatMap((name) => [...(index.get(`${name} ${cve}`) ?? [])]),
      )
      .flatMap(([other, twins]) => (other === tool ? [] : twins))
      .filter((twin) => isSamePlace(twin, newcomer) && isFree(twin));
    const exact = fitting.find(({ port }) => port === newcomer.port);
    return (exact ?? fitting[0])?.vulnerabilityId;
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
  known.forEach(add);
  return { add, find };
}

/** A tool that names no port or package may mean any. */
function isSamePlace(one: Newcomer, other: Newcomer): boolean {
  return (["port", "package"] as const).every(
    (part) => !one[part] || !other[part] || one[part] === other[part],
  );
}
