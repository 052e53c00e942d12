import type { InputOf, listSchedules, ScanSchedule } from "@ronda/contract";
import { and, eq, inArray, type SQL } from "drizzle-orm";
import { allowedOf, can, type Actor } from "../../../platform/actor";
import type { Context } from "../../../platform/context";
import { matching, oneOf, pageOf } from "../../../platform/database/lists";
import { notFound } from "../../../platform/errors";
import { companies } from "../../accounts/accounts.table";
import { visibleProjects } from "../../projects/projects.policy";
import { projects } from "../../projects/projects.table";
import { MAY_SCAN } from "../may-scan";
import { scans } from "../scans.table";
import { scanSchedules as schedules } from "./schedules.table";

function selectSchedules(ctx: Context, actor: Actor, condition?: SQL) {
  return ctx.db
    .select({
      schedule: schedules,
      project: projects,
      mayScan: MAY_SCAN,
      last: {
        id: scans.id,
        status: scans.status,
        isCancelled: scans.isCancelled,
        createdAt: scans.createdAt,
      },
    })
    .from(schedules)
    .innerJoin(projects, eq(projects.id, schedules.projectId))
    .innerJoin(companies, eq(companies.id, projects.companyId))
    .leftJoin(scans, eq(scans.id, schedules.lastScanId))
    .where(and(visibleProjects(actor), condition))
    .$dynamic();
}

type ScheduleRecord = Awaited<ReturnType<typeof selectSchedules>>[number];

export async function findSchedule(ctx: Context, actor: Actor, id: string) {
  const [record] = await selectSchedules(ctx, actor, eq(schedules.id, id));
  if (!record) throw notFound();
  return record;
}

export async function shownSchedules(
  ctx: Context,
  actor: Actor,
  ids: string[],
) {
  const chosen = inArray(schedules.id, ids);
  const rows = await selectSchedules(ctx, actor, chosen).orderBy(
    schedules.target,
  );
  return rows.map((row) => presentSchedule(actor, row));
}

export async function scheduleList(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof listSchedules>["query"],
) {
  const { id, projectId, target, nextRunAt } = schedules;
  const chosen = and(
    oneOf(projectId, query.q.project),
    matching(query.search, target),
  );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectSchedules(ctx, actor, chosen),
    sorts: { id, target, next_run_at: nextRunAt },
    unique: id,
  });
  return { ...facts, schedule: rows.map((row) => presentSchedule(actor, row)) };
}

export function presentSchedule(
  actor: Actor,
  { schedule, project, mayScan, last }: ScheduleRecord,
): ScanSchedule {
  const { id, engine, target, timing, nextRunAt } = schedule;
  const runs = can(actor, "scan:run");
  return {
    _id: id,
    project: { _id: project.id, name: project.name },
    program_id: project.programId,
    engine,
    target,
    timing,
    is_paused: !nextRunAt,
    next_run_at: mayScan && nextRunAt ? nextRunAt.toISOString() : null,
    last_scan: last && {
      _id: last.id,
      status: last.status,
      is_cancelled: last.isCancelled,
      created_at: last.createdAt.toISOString(),
    },
    allowed_actions: allowedOf({
      edit: runs,
      pause: runs && !!nextRunAt,
      resume: runs && !nextRunAt,
      delete: runs,
    }),
  };
}
