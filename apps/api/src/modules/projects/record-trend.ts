import type { Context } from "../../platform/context";
import { jakartaDayOf } from "../../platform/time";
import { bySeverity, countOpen } from "./open-counts";
import { projectDays } from "./projects.table";

/** Call it after any change to what is open, with the project locked. */
export async function recordTrend(ctx: Context, projectId: string) {
  const open = bySeverity(await countOpen(ctx, [projectId]));
  await ctx.db
    .insert(projectDays)
    .values({ projectId, day: jakartaDayOf(ctx.now()), open })
    .onConflictDoUpdate({
      target: [projectDays.projectId, projectDays.day],
      set: { open },
    });
}
