import type { Context } from "../../platform/context";
import { isAnyOf, updateMany } from "../../platform/database/bulk";
import {
  sightings,
  vulnerabilities,
  type VulnerabilityRow,
} from "../vulnerabilities/vulnerabilities.table";
import { addressAmong } from "./sighting-of";

type Facts = Pick<VulnerabilityRow, "id" | "names" | "cves" | "address">;

/** Gives vulnerabilities the names and CVEs of all their sightings, to be found by any. */
export async function gatherFacts({ db }: Context, ids: string[]) {
  if (!ids.length) return;
  const rows = await db
    .select({
      id: sightings.vulnerabilityId,
      names: sightings.names,
      cves: sightings.cves,
    })
    .from(sightings)
    .where(isAnyOf(sightings.vulnerabilityId, ids))
    .orderBy(sightings.firstSeenAt);

  const gathered = new Map<string, Facts>();
  for (const { id, ...own } of rows) {
    const union = (key: "names" | "cves") => [
      ...new Set([...(gathered.get(id)?.[key] ?? []), ...own[key]]),
    ];
    const names = union("names");
    gathered.set(id, {
      id,
      names,
      cves: union("cves"),
      address: addressAmong(names),
    });
  }
  await updateMany(db, vulnerabilities, [...gathered.values()]);
}
