import type {
  VulnerabilityFilters,
  VulnerabilityGrouping,
} from "@ronda/contract";
import { SCAN_CHANGES } from "@ronda/domain";
import { and, eq, inArray, isNull, not, or, sql, type SQL } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { isAnyOf } from "../../platform/database/bulk";
import {
  holds,
  matching,
  NOTHING,
  oneOf,
  within,
} from "../../platform/database/lists";
import { users } from "../accounts/accounts.table";
import { visibleAssets } from "../assets/assets.policy";
import { assets } from "../assets/assets.table";
import { visibleProjects } from "../projects/projects.policy";
import { projects } from "../projects/projects.table";
import { scanReadersWhere } from "./assignees";
import { onAsset } from "./on-asset";
import { isOverdueAt, statusAt } from "./status";
import { history, sightings, vulnerabilities } from "./vulnerabilities.table";
import { itsProject } from "./vulnerability-records";

const { id, title, indonesianTitle, asset, location, cves, assigneeId } =
  vulnerabilities;

const byDigest = (column: PgColumn) => ({
  column,
  key: sql<string>`md5(coalesce(${column}, ''))`,
});
const byValue = (column: PgColumn) => ({
  column,
  key: sql<string>`${column}::text`,
});

/** A scanner's text is keyed by its digest, which is short and holds no separator. */
export const GROUPINGS = {
  title: byDigest(title),
  asset: byDigest(asset),
  package: byDigest(vulnerabilities.package),
  severity: byValue(vulnerabilities.severity),
  project: byValue(projects.id),
} satisfies Record<VulnerabilityGrouping, unknown>;

/**
 * Those that the actor may see and has asked for. Shared by the list, its groups,
 * counts, export and bulk actions, so they always agree. Joins projects.
 */
export async function chosenVulnerabilities(
  ctx: Context,
  actor: Actor,
  { q, search }: VulnerabilityFilters,
) {
  const now = ctx.now();
  return and(
    visibleProjects(actor),
    oneOf(vulnerabilities.projectId, q.project),
    q.status && inArray(statusAt(now), q.status),
    oneOf(vulnerabilities.severity, q.severity),
    q.tool && isReportedBy(q.tool),
    q.assignee && (await isAssignedTo(ctx, actor, q.assignee)),
    holds(isOverdueAt(now), q.overdue),
    ...within(vulnerabilities.closedAt, q.closed_from, q.closed_to),
    q.asset && (await isOnAssets(ctx, actor, q.asset)),
    (q.scan || q.change) && wasChanged(q),
    q.group && or(...q.group.map(([by, key]) => eq(GROUPINGS[by].key, key))),
    matching(
      search,
      title,
      indonesianTitle,
      asset,
      location,
      vulnerabilities.particulars,
      vulnerabilities.package,
      sql`array_to_string(${cves}, ' ')`,
    ),
  );
}

function isReportedBy(tools: string[]): SQL {
  const isIts = eq(sightings.vulnerabilityId, id);
  return sql`exists (select from ${sightings} where ${and(isIts, oneOf(sightings.tool, tools))})`;
}

async function isAssignedTo(ctx: Context, actor: Actor, people: string[]) {
  const assigned = ctx.db
    .selectDistinct({ assigneeId })
    .from(vulnerabilities)
    .innerJoin(projects, itsProject)
    .where(visibleProjects(actor));
  const readers = await scanReadersWhere(ctx, inArray(users.id, assigned));
  const standing = readers.map(({ _id }) => _id);
  const wanted = people.map((who) => (who === "me" ? actor.id : who));
  return or(
    isAnyOf(
      assigneeId,
      standing.filter((one) => wanted.includes(one)),
    ),
    people.includes("none")
      ? or(isNull(assigneeId), not(isAnyOf(assigneeId, standing)))
      : undefined,
  );
}

async function isOnAssets(ctx: Context, actor: Actor, ids: string[]) {
  const found = await ctx.db
    .select()
    .from(assets)
    .where(and(visibleAssets(actor), oneOf(assets.id, ids)));
  return or(NOTHING, ...found.map(onAsset));
}

/** As a scan counts them: by the first of `SCAN_CHANGES` that it did to each. */
function wasChanged({ scan, change }: VulnerabilityFilters["q"]): SQL {
  const { vulnerabilityId, scanId, type } = history;
  const place = sql`min(array_position(${sql.param(SCAN_CHANGES)}::text[], ${type}))`;
  const places = (change ?? SCAN_CHANGES).map(
    (one) => SCAN_CHANGES.indexOf(one) + 1,
  );
  return sql`${id} in (select ${vulnerabilityId} from ${history}
    where ${and(oneOf(scanId, scan), oneOf(type, SCAN_CHANGES))}
    group by ${vulnerabilityId}, ${scanId} having ${inArray(place, places)})`;
}
