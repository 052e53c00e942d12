import { PROGRAM_NEWS_DAYS, type PROGRAM_NEWS } from "@ronda/domain";
import { sql } from "drizzle-orm";
import { addSeconds, DAY } from "../../platform/time";
import { programs, programVersions as versions } from "./programs.table";

// Both join the version in force.

export const changedAt =
  sql`greatest(${programs.openedAt}, ${versions.createdAt})`.mapWith(
    versions.createdAt,
  );

export function newsAt(now: Date) {
  const since = addSeconds(now, -PROGRAM_NEWS_DAYS * DAY).toISOString();
  return sql<(typeof PROGRAM_NEWS)[number] | null>`case
    when coalesce(${programs.openedAt}, ${programs.createdAt}) >= ${since} then 'new'
    when ${programs.version} > 1 and ${versions.createdAt} >= ${since} then 'changed' end`;
}
