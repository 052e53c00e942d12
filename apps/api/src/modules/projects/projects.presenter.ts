import type { Named, Project } from "@ronda/contract";
import { and, desc, inArray, not, sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { countWhere } from "../../platform/database/aggregates";
import { UNDER_WAY } from "../scans/scan-records";
import { scans } from "../scans/scans.table";
import { bySeverity, countOpen } from "./open-counts";
import { allowedProjectActions } from "./projects.policy";
import type { ProjectRow } from "./projects.table";

export async function presentProjects(
  ctx: Context,
  actor: Actor,
  records: { project: ProjectRow; company: Named }[],
): Promise<Project[]> {
  const ids = records.map(({ project }) => project.id);
  const counted = await countOpen(ctx, ids);
  const latest = await lastScans(ctx, ids);

  return records.map(({ project, company }) => {
    const isIts = (row: { projectId: string }) => row.projectId === project.id;
    const counts = counted.filter(isIts);
    const scan = latest.find(isIts);
    return {
      _id: project.id,
      name: project.name,
      description: project.description,
      company,
      program: project.programId,
      due_days: project.dueDays,
      open: bySeverity(counts),
      overdue: counts.reduce((sum, { overdue }) => sum + overdue, 0),
      last_scan: scan
        ? {
            _id: scan.id,
            status: scan.status,
            is_cancelled: scan.isCancelled,
            created_at: scan.createdAt.toISOString(),
          }
        : null,
      under_way: scan?.underWay ?? 0,
      created_at: project.createdAt.toISOString(),
      allowed_actions: allowedProjectActions(actor, project),
    };
  });
}

function lastScans(ctx: Context, projectIds: string[]) {
  const { id, projectId, status, isCancelled, createdAt } = scans;
  return ctx.db
    .selectDistinctOn([projectId], {
      id,
      projectId,
      status,
      isCancelled,
      createdAt,
      underWay:
        sql`${countWhere(UNDER_WAY)} over (partition by ${projectId})`.mapWith(
          Number,
        ),
    })
    .from(scans)
    .where(and(inArray(projectId, projectIds), not(scans.isDryRun)))
    .orderBy(projectId, desc(createdAt), desc(scans.sequence));
}
