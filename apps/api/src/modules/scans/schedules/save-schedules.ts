import type { ScanOrder, ScanTiming } from "@ronda/contract";
import { ENGINE_LIMITS } from "@ronda/domain";
import { eq, inArray } from "drizzle-orm";
import type { Actor } from "../../../platform/actor";
import type { Context } from "../../../platform/context";
import { conflict } from "../../../platform/errors";
import { auditProject } from "../../projects/audit-project";
import { projects, type ProjectRow } from "../../projects/projects.table";
import { checkOrder } from "../check-order";
import { inCompanyTurn } from "../enqueue";
import { findProject } from "../../projects/project-records";
import { requireFeature } from "../may-scan";
import { nextRun } from "./next-run";
import { scanSchedules as schedules } from "./schedules.table";

type Order = ScanOrder & { timing: ScanTiming };

/** Gives their ids. */
export async function createSchedules(
  ctx: Context,
  actor: Actor,
  projectId: string,
  order: Order,
) {
  const project = await findProject(ctx, actor, projectId);
  await requireFeature(ctx, project);
  const targets = await checkOrder(ctx, project, order);
  return saveSchedules(ctx, actor, project, { ...order, targets });
}

/** The targets are as `checkOrder` gives them. */
export function saveSchedules(
  ctx: Context,
  actor: Actor,
  project: ProjectRow,
  { engine, targets, timing, isPaused }: Order & { isPaused?: boolean },
): Promise<string[]> {
  const { id: projectId, companyId } = project;
  return inCompanyTurn(ctx, project, async () => {
    const createdAt = ctx.now();
    const set = {
      timing,
      nextRunAt: isPaused ? null : nextRun(timing, createdAt),
    };
    const saved = await ctx.db
      .insert(schedules)
      .values(
        targets.map((target) => ({
          ...set,
          projectId,
          engine,
          target,
          createdAt,
        })),
      )
      .onConflictDoUpdate({
        target: [schedules.projectId, schedules.engine, schedules.target],
        set,
      })
      .returning({ id: schedules.id });
    await requireRoom(ctx, companyId);
    await auditProject(ctx, actor, "scan.schedule_changed", project);
    return saved.map(({ id }) => id);
  });
}

async function requireRoom({ db }: Context, companyId: string) {
  const own = db
    .select({ id: projects.id })
    .from(projects)
    .where(eq(projects.companyId, companyId));
  const count = await db.$count(schedules, inArray(schedules.projectId, own));
  if (count <= ENGINE_LIMITS.schedules) return;
  throw conflict("too_many", {
    en: `A company can have ${ENGINE_LIMITS.schedules} schedules. Delete some first.`,
    id: `Perusahaan dapat memiliki ${ENGINE_LIMITS.schedules} jadwal. Hapus sebagian terlebih dahulu.`,
  });
}
