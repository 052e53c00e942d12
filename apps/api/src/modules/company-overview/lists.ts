import {
  FindingQuery,
  VulnerabilityFilters,
  writeFilters,
  type Figure,
} from "@ronda/contract";
import { sql, type SQL, type SQLWrapper } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { chosenFindings, resolvedAt } from "../findings/findings.filters";
import { findings } from "../findings/findings.table";
import { projects } from "../projects/projects.table";
import { chosenVulnerabilities } from "../vulnerabilities/vulnerabilities.filters";
import { vulnerabilities } from "../vulnerabilities/vulnerabilities.table";
import { itsProject } from "../vulnerabilities/vulnerability-records";

export type Filters = Figure["filters"];

/** A list of the API, asked through its own parser, visibility rule and filters. */
export interface List {
  from: SQL;
  where: (filters: Filters) => Promise<SQL | undefined>;
  severity: SQLWrapper;
  openedAt: SQLWrapper;
  /** Null while it is open. */
  endedAt: SQLWrapper;
}

export function findingList(ctx: Context, actor: Actor): List {
  return {
    from: sql`${findings}`,
    where: async (filters) => {
      const asked = FindingQuery.parse({ q: writeFilters(filters) });
      return chosenFindings(ctx, actor, asked);
    },
    severity: findings.severity,
    openedAt: findings.submittedAt,
    endedAt: resolvedAt,
  };
}

export function vulnerabilityList(ctx: Context, actor: Actor): List {
  return {
    from: sql`${vulnerabilities} join ${projects} on ${itsProject}`,
    where: (filters) => {
      const asked = VulnerabilityFilters.parse({ q: writeFilters(filters) });
      return chosenVulnerabilities(ctx, actor, asked);
    },
    severity: vulnerabilities.severity,
    openedAt: vulnerabilities.openedAt,
    endedAt: vulnerabilities.closedAt,
  };
}

export async function figureOf(
  { db }: Context,
  list: List,
  filters: Filters,
): Promise<Figure> {
  const count = await db.$count(list.from, await list.where(filters));
  return { count, filters };
}
