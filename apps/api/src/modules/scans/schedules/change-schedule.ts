import type * as contract from "@ronda/contract";
import { eq } from "drizzle-orm";
import type { Actor } from "../../../platform/actor";
import type { Context } from "../../../platform/context";
import { auditProject } from "../../projects/audit-project";
import { inCompanyTurn } from "../enqueue";
import { nextRun } from "./next-run";
import { findSchedule } from "./schedules.queries";
import { scanSchedules as schedules } from "./schedules.table";

export async function changeSchedule(
  ctx: Context,
  actor: Actor,
  id: string,
  change: contract.InputOf<typeof contract.changeSchedule>["body"],
) {
  const { project } = await findSchedule(ctx, actor, id);
  await inCompanyTurn(ctx, project, async () => {
    // Read again, so that an edit cannot undo a pause that was made meanwhile.
    const { schedule } = await findSchedule(ctx, actor, id);
    const { timing = schedule.timing, is_paused = !schedule.nextRunAt } =
      change;
    await ctx.db
      .update(schedules)
      .set({ timing, nextRunAt: is_paused ? null : nextRun(timing, ctx.now()) })
      .where(eq(schedules.id, id));
    await auditProject(ctx, actor, "scan.schedule_changed", project);
  });
}

export function deleteSchedule(ctx: Context, actor: Actor, id: string) {
  return ctx.db.transaction(async () => {
    const { project } = await findSchedule(ctx, actor, id);
    await ctx.db.delete(schedules).where(eq(schedules.id, id));
    await auditProject(ctx, actor, "scan.schedule_changed", project);
  });
}
