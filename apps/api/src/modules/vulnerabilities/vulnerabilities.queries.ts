import type * as contract from "@ronda/contract";
import type {
  InputOf,
  Vulnerability,
  VulnerabilityFilters,
} from "@ronda/contract";
import { and, count, eq, sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { countWhere } from "../../platform/database/aggregates";
import { isAnyOf } from "../../platform/database/bulk";
import { matching, pageOf } from "../../platform/database/lists";
import { bySeverity } from "../projects/open-counts";
import { visibleProjects } from "../projects/projects.policy";
import { projects } from "../projects/projects.table";
import { dueAt, isOverdueAt, severityRank } from "./status";
import { chosenVulnerabilities } from "./vulnerabilities.filters";
import { presentVulnerabilities } from "./vulnerabilities.presenter";
import { sightings, vulnerabilities } from "./vulnerabilities.table";
import {
  itsProject,
  selectVulnerabilities,
  titleIn,
} from "./vulnerability-records";

type ListQuery = InputOf<typeof contract.listVulnerabilities>["query"];

const MAX_TOOLS = 100;

export async function listVulnerabilities(
  ctx: Context,
  actor: Actor,
  query: ListQuery,
) {
  const { ids, ...page } = await pageOfIds(ctx, actor, query);
  return { ...page, vulnerability: await vulnerabilitiesOf(ctx, actor, ids) };
}

/** Ids alone, so that a row's tools are not looked up for every page before it. */
export async function pageOfIds(ctx: Context, actor: Actor, query: ListQuery) {
  const { id, asset, port, createdAt } = vulnerabilities;
  const { field, descending } = query.sort;
  const title = sql`lower(${titleIn(actor.language)})`;
  const due = dueAt(ctx.now());
  const { rows, ...page } = await pageOf(
    ctx.db,
    // The worst first is an ascending order, so that its titles run from A.
    {
      ...query,
      sort: { field, descending: descending !== (field === "severity") },
    },
    {
      select: ctx.db
        .select({ id })
        .from(vulnerabilities)
        .innerJoin(projects, itsProject)
        .where(await chosenVulnerabilities(ctx, actor, query))
        .$dynamic(),
      sorts: {
        severity: sql`row(-${severityRank}, ${title}, ${asset}, ${port})`,
        // What is never due comes last either way.
        due_at: descending ? sql`coalesce(${due}, '-infinity')` : due,
        created_at: sql`row(${createdAt}, ${severityRank})`,
        title,
        id,
      },
      unique: id,
    },
  );
  return { ...page, ids: rows.map((row) => row.id) };
}

/** In the order given, less any that the actor may not see. */
export async function vulnerabilitiesOf(
  ctx: Context,
  actor: Actor,
  ids: string[],
): Promise<Vulnerability[]> {
  const records = await selectVulnerabilities(
    ctx,
    actor,
    isAnyOf(vulnerabilities.id, ids),
  );
  const byId = new Map(records.map((one) => [one.vulnerability.id, one]));
  return presentVulnerabilities(
    ctx,
    actor,
    ids.flatMap((id) => byId.get(id) ?? []),
  );
}

export async function countVulnerabilities(
  ctx: Context,
  actor: Actor,
  filters: VulnerabilityFilters,
) {
  const rows = await ctx.db
    .select({
      severity: vulnerabilities.severity,
      count: count(),
      overdue: countWhere(isOverdueAt(ctx.now())),
    })
    .from(vulnerabilities)
    .innerJoin(projects, itsProject)
    .where(await chosenVulnerabilities(ctx, actor, filters))
    .groupBy(vulnerabilities.severity);
  return {
    severity: bySeverity(rows),
    overdue: rows.reduce((sum, row) => sum + row.overdue, 0),
  };
}

export async function listTools(
  ctx: Context,
  actor: Actor,
  { project, search }: InputOf<typeof contract.listVulnerabilityTools>["query"],
) {
  const rows = await ctx.db
    .selectDistinct({ tool: sightings.tool })
    .from(sightings)
    .innerJoin(projects, eq(projects.id, sightings.projectId))
    .where(
      and(
        visibleProjects(actor),
        project ? eq(projects.id, project) : undefined,
        matching(search, sightings.tool),
      ),
    )
    .orderBy(sightings.tool)
    .limit(MAX_TOOLS);
  return rows.map(({ tool }) => tool);
}
