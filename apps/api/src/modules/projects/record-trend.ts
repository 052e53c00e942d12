import { VULNERABILITY_SEVERITIES } from "@ronda/domain";
import { and, count, eq } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { jakartaDayOf } from "../../platform/time";
import { statusAt } from "../vulnerabilities/status";
import { vulnerabilities } from "../vulnerabilities/vulnerabilities.table";
import { projectDays } from "./projects.table";

/** Call it after any change to what is open, with the project locked. */
export async function recordTrend(ctx: Context, projectId: string) {
  const now = ctx.now();
  const counts = await ctx.db
    .select({ severity: vulnerabilities.severity, count: count() })
    .from(vulnerabilities)
    .where(
      and(eq(vulnerabilities.projectId, projectId), eq(statusAt(now), "open")),
    )
    .groupBy(vulnerabilities.severity);
  const open = Object.fromEntries(
    VULNERABILITY_SEVERITIES.map((severity) => [
      severity,
      counts.find((row) => row.severity === severity)?.count ?? 0,
    ]),
  ) as typeof projectDays.$inferInsert.open;

  await ctx.db
    .insert(projectDays)
    .values({ projectId, day: jakartaDayOf(now), open })
    .onConflictDoUpdate({
      target: [projectDays.projectId, projectDays.day],
      set: { open },
    });
}
