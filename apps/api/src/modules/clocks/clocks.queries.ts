import type { Program } from "@ronda/contract";
import type { ClockKind } from "@ronda/domain";
import { and, eq, isNull, lte, sql } from "drizzle-orm";
import type { Viewer } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { countWhere } from "../../platform/database/aggregates";
import type { Db } from "../../platform/database/db";
import { countableFindings } from "../findings/findings.policy";
import { findings } from "../findings/findings.table";
import { findingClocks as clocks } from "./clocks.table";

/** One that is paused has a deadline only if it had already missed it. */
const isUnstopped = isNull(clocks.stoppedAt);

/** A condition on findings. */
export function isOverdue(now: Date) {
  return sql`exists (select from ${clocks} where ${and(eq(clocks.findingId, findings.id), isUnstopped, lte(clocks.dueAt, now))})`;
}

/** A column of findings. Null while no clock runs. */
export const nextDueAt = sql`(select min(${clocks.dueAt}) from ${clocks} where ${and(isUnstopped, eq(clocks.findingId, findings.id))})`;

export function clocksOf(ctx: Context, findingId: string) {
  return ctx.db
    .select()
    .from(clocks)
    .where(eq(clocks.findingId, findingId))
    .orderBy(clocks.round, clocks.kind);
}

/** A lateral subquery on findings: the clock that is due first, unless all have stopped. */
export function nextClock(db: Db) {
  return db
    .select()
    .from(clocks)
    .where(and(eq(clocks.findingId, findings.id), isUnstopped))
    .orderBy(clocks.dueAt, clocks.round, clocks.kind)
    .limit(1)
    .as("next_clock");
}

/** Of a program that the viewer can see. Each finding counts once, by its first round. */
export async function responseTimes(
  ctx: Context,
  viewer: Viewer,
  programId: string,
): Promise<Program["response_times"]> {
  const rows = await ctx.db
    .select({
      kind: clocks.kind,
      count: countWhere(),
      seconds:
        sql`round(percentile_cont(0.5) within group (order by ${clocks.seconds}))`.mapWith(
          Number,
        ),
    })
    .from(clocks)
    .innerJoin(findings, eq(findings.id, clocks.findingId))
    .where(
      and(
        eq(findings.programId, programId),
        countableFindings(viewer),
        eq(clocks.state, "done"),
        eq(clocks.round, 1),
      ),
    )
    .groupBy(clocks.kind);
  const median = (kind: ClockKind) =>
    rows.find((row) => row.kind === kind) ?? null;
  return {
    first_response: median("first_response"),
    triage: median("triage"),
    fix: median("fix"),
  };
}
