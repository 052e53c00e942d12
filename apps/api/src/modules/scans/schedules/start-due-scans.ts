import { and, eq, lte } from "drizzle-orm";
import type { Context } from "../../../platform/context";
import { Refusal } from "../../../platform/errors";
import { companies } from "../../accounts/accounts.table";
import { projects } from "../../projects/projects.table";
import { enqueue, inCompanyTurn } from "../enqueue";
import { MAY_SCAN } from "../may-scan";
import { nextRun } from "./next-run";
import { scanSchedules as schedules } from "./schedules.table";

/** Safe from several processes at once. However many runs were missed, one is made. */
export async function startDueScans(ctx: Context): Promise<void> {
  const isDue = lte(schedules.nextRunAt, ctx.now());
  const due = await ctx.db
    .select({ id: schedules.id, project: projects, mayScan: MAY_SCAN })
    .from(schedules)
    .innerJoin(projects, eq(projects.id, schedules.projectId))
    .innerJoin(companies, eq(companies.id, projects.companyId))
    .where(isDue)
    .orderBy(schedules.nextRunAt);

  for (const { id, project, mayScan } of due) {
    await inCompanyTurn(ctx, project, async () => {
      const isThis = eq(schedules.id, id);
      const [schedule] = await ctx.db
        .select()
        .from(schedules)
        .where(and(isThis, isDue));
      if (!schedule) return;
      const lastScanId = mayScan
        ? await enqueue(ctx, null, project, schedule)
        : schedule.lastScanId;
      await ctx.db
        .update(schedules)
        .set({ lastScanId, nextRunAt: nextRun(schedule.timing, ctx.now()) })
        .where(isThis);
    }).catch((error: unknown) => {
      // Its project was deleted meanwhile.
      if (!(error instanceof Refusal)) throw error;
    });
  }
}
