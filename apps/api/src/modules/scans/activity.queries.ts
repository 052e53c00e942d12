import type { InputOf, listScanActivity } from "@ronda/contract";
import { and, eq, gt, not, sql } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { countWhere } from "../../platform/database/aggregates";
import { single } from "../../platform/database/db";
import { matching, pageOf } from "../../platform/database/lists";
import { digestOf } from "../../platform/digest";
import { addSeconds, DAY } from "../../platform/time";
import { companies } from "../accounts/accounts.table";
import { projects } from "../projects/projects.table";
import { presentRun } from "./scans.presenter";
import { filteredScans } from "./scans.queries";
import { scans } from "./scans.table";

// Finance reads these, so they hold nothing but companies' names, statuses, times and counts.

export async function engineFigures(ctx: Context) {
  const { status, finishedAt, isCancelled, isDryRun } = scans;
  const isRecent = gt(finishedAt, addSeconds(ctx.now(), -DAY));
  return single(
    await ctx.db
      .select({
        queued: countWhere(eq(status, "queued")),
        running: countWhere(eq(status, "running")),
        done: countWhere(sql`${eq(status, "done")} and ${isRecent}`),
        failed: countWhere(sql`${eq(status, "failed")} and ${isRecent}`),
      })
      .from(scans)
      .where(and(not(isDryRun), not(isCancelled))),
  );
}

export async function activityList(
  ctx: Context,
  query: InputOf<typeof listScanActivity>["query"],
) {
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: ctx.db
      .select({
        scan: scans,
        company: { _id: companies.id, name: companies.name },
      })
      .from(scans)
      .innerJoin(projects, eq(projects.id, scans.projectId))
      .innerJoin(companies, eq(companies.id, projects.companyId))
      .where(
        and(
          filteredScans(ctx, query.q),
          matching(query.search, companies.name),
        ),
      )
      .$dynamic(),
    sorts: { id: scans.id, created_at: scans.createdAt },
    unique: scans.sequence,
  });
  const activity = rows.map(({ scan, company }) => ({
    _id: digestOf(scan.id),
    company,
    ...presentRun(scan),
  }));
  return { ...facts, activity };
}
