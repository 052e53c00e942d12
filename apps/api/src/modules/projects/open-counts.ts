import type { OpenCounts } from "@ronda/contract";
import {
  VULNERABILITY_SEVERITIES,
  type VulnerabilitySeverity,
} from "@ronda/domain";
import { and, count, eq, inArray } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { countWhere } from "../../platform/database/aggregates";
import { isOverdueAt, statusAt } from "../vulnerabilities/status";
import { vulnerabilities } from "../vulnerabilities/vulnerabilities.table";
import { projects } from "./projects.table";

const { projectId, severity } = vulnerabilities;

/** A row for each severity that has anything open in one of these projects. */
export function countOpen(ctx: Context, projectIds: string[]) {
  const now = ctx.now();
  return ctx.db
    .select({
      projectId,
      severity,
      count: count(),
      overdue: countWhere(isOverdueAt(now)),
    })
    .from(vulnerabilities)
    .innerJoin(projects, eq(projects.id, projectId))
    .where(and(inArray(projectId, projectIds), eq(statusAt(now), "open")))
    .groupBy(projectId, severity);
}

export function bySeverity(
  rows: { severity: VulnerabilitySeverity; count: number }[],
): OpenCounts {
  return Object.fromEntries(
    VULNERABILITY_SEVERITIES.map((one) => [
      one,
      rows.find((row) => row.severity === one)?.count ?? 0,
    ]),
  ) as OpenCounts;
}
