import type {
  groupVulnerabilities as endpoint,
  InputOf,
} from "@ronda/contract";
import {
  VULNERABILITY_SEVERITIES,
  type VulnerabilitySeverity,
} from "@ronda/domain";
import { count, sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { pageOf } from "../../platform/database/lists";
import { projects } from "../projects/projects.table";
import { severityRank } from "./status";
import { chosenVulnerabilities, GROUPINGS } from "./vulnerabilities.filters";
import { vulnerabilities } from "./vulnerabilities.table";
import { itsProject, titleIn } from "./vulnerability-records";

export async function groupVulnerabilities(
  ctx: Context,
  actor: Actor,
  { by, ...query }: InputOf<typeof endpoint>["query"],
) {
  const { column, key } = GROUPINGS[by];
  const names = { title: titleIn(actor.language), project: projects.name };
  const name = sql<
    string | null
  >`min(${by === "title" || by === "project" ? names[by] : column})`;
  const worst = sql`max(${severityRank})`;

  const { rows, ...page } = await pageOf(ctx.db, query, {
    select: ctx.db
      .select({
        key,
        name,
        count: count(),
        severity: sql<VulnerabilitySeverity>`(${sql.param(VULNERABILITY_SEVERITIES)}::text[])[${worst}]`,
      })
      .from(vulnerabilities)
      .innerJoin(projects, itsProject)
      .where(await chosenVulnerabilities(ctx, actor, query))
      .groupBy(column)
      .$dynamic(),
    sorts: {
      severity: sql`row(${worst}, ${count()})`,
      count: sql`row(${count()}, ${worst})`,
      name: by === "severity" ? worst : sql`lower(${name})`,
      id: key,
    },
    unique: column,
  });
  return {
    ...page,
    group: rows.map(({ key, ...group }) => ({ _id: `${by}:${key}`, ...group })),
  };
}
