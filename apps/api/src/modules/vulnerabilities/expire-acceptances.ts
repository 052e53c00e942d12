import { and, eq, lte, sql } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { lockProject } from "../projects/project-records";
import { recordTrend } from "../projects/record-trend";
import { vulnerabilities } from "./vulnerabilities.table";
import { NO_DECISION, writeChange } from "./write-change";

const { id, projectId, acceptedUntil } = vulnerabilities;

/** An expired risk is open already. This puts it on the record, once, whichever process is first. */
export async function expireAcceptances(ctx: Context): Promise<void> {
  const waiting = await ctx.db
    .selectDistinct({ projectId })
    .from(vulnerabilities)
    .where(lte(acceptedUntil, ctx.now()));
  for (const project of waiting) {
    await ctx.db.transaction(async () => {
      await lockProject(ctx, project.projectId);
      if (await expireIn(ctx, project.projectId))
        await recordTrend(ctx, project.projectId);
    });
  }
}

/** In a locked project. Says whether any had expired. */
export async function expireIn(ctx: Context, project: string) {
  const days = await ctx.db
    .select({
      at: sql`${acceptedUntil}`.mapWith(acceptedUntil),
      ids: sql<string[]>`array_agg(${id}::text)`,
    })
    .from(vulnerabilities)
    .where(and(eq(projectId, project), lte(acceptedUntil, ctx.now())))
    .groupBy(acceptedUntil);
  for (const { at, ids } of days) {
    await writeChange(
      ctx,
      ids,
      { set: NO_DECISION, type: "expired" },
      { actorId: null, createdAt: at },
    );
  }
  return days.length > 0;
}
