import { and, eq, gt, isNotNull, max, sql } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { takeTurn } from "../../platform/database/turns";
import { addSeconds, DAY, MINUTE } from "../../platform/time";
import { readEngineTarget } from "../engines/engine-target";
import { projects } from "../projects/projects.table";
import { UNDER_WAY } from "./scan-records";
import { scans } from "./scans.table";

type InLine = Awaited<ReturnType<typeof scansInLine>>[number];

/**
 * The scan to run next, if any may run now. A queued scan with a start time is
 * claimed; should its process die before running it, the claim lapses in a minute.
 */
export function claimScan(ctx: Context): Promise<string | undefined> {
  return ctx.db.transaction(async () => {
    await takeTurn(ctx.db, "scan queue");
    const lapsed = addSeconds(ctx.now(), -MINUTE);
    const line = await scansInLine(ctx);
    const busy = line.filter(
      ({ status, startedAt }) =>
        status === "running" || (startedAt && startedAt > lapsed),
    );
    const next = line.find((scan) => !busy.some((one) => clash(one, scan)));
    if (!next) return undefined;
    await ctx.db
      .update(scans)
      .set({ startedAt: ctx.now() })
      .where(and(eq(scans.id, next.id), UNDER_WAY));
    return next.id;
  });
}

/** A host takes one scan at a time, and a company one of the long engines. */
function clash(one: InLine, other: InLine): boolean {
  const areLong = one.engine !== "ronda" && other.engine !== "ronda";
  return (
    one.host === other.host || (areLong && one.companyId === other.companyId)
  );
}

/** Companies take turns: first the one that has gone longest without a scan. */
async function scansInLine({ db, now }: Context) {
  const { id, engine, target, status, startedAt } = scans;
  const { companyId } = projects;
  const inProject = eq(projects.id, scans.projectId);
  const served = db
    .select({ companyId, at: max(startedAt).as("served_at") })
    .from(scans)
    .innerJoin(projects, inProject)
    .where(and(isNotNull(engine), gt(startedAt, addSeconds(now(), -DAY))))
    .groupBy(companyId)
    .as("served");
  const rows = await db
    .select({ id, engine, target, status, startedAt, companyId })
    .from(scans)
    .innerJoin(projects, inProject)
    .leftJoin(served, eq(served.companyId, companyId))
    .where(and(UNDER_WAY, isNotNull(engine)))
    .orderBy(sql`${served.at} nulls first`, scans.sequence);
  return rows.map((row) => ({
    ...row,
    host: readEngineTarget(row.target ?? "")?.host,
  }));
}
