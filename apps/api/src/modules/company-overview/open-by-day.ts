import { SEVERITY_BANDS, type SeverityBand } from "@ronda/domain";
import { count, sql, type SQLWrapper } from "drizzle-orm";
import type { Context } from "../../platform/context";
import type { List } from "./lists";
import { daysOf, during, startOf, type Period } from "./period";

/** What was open on each day: all opened by its end, less those ended before it. */
export async function openByDay(ctx: Context, list: List, period: Period) {
  const now = ctx.now();
  const days = daysOf(period);
  const starts = days.map((day) => startOf(day).toISOString());
  const where = await list.where({
    ...during("open", period),
    severity: [...SEVERITY_BANDS],
  });
  /** From 1 for the first day. Any earlier time is in 0. */
  const countByDay = (time: SQLWrapper) =>
    ctx.db
      .select({
        day: sql<
          number | null
        >`width_bucket(${time}, ${sql.param(starts)}::timestamptz[])`,
        severity: sql<SeverityBand>`${list.severity}`,
        count: count(),
      })
      .from(list.from)
      .where(where)
      .groupBy(sql`1, 2`);
  const opened = await countByDay(list.openedAt);
  const ended = await countByDay(list.endedAt);

  return days
    .filter((day) => startOf(day) <= now)
    .map((day, before) => {
      const open = { low: 0, medium: 0, high: 0, critical: 0 };
      for (const one of opened)
        if (one.day !== null && one.day <= before + 1)
          open[one.severity] += one.count;
      for (const one of ended)
        if (one.day !== null && one.day <= before)
          open[one.severity] -= one.count;
      return {
        day: day.first.toFormat("yyyy-MM-dd"),
        filters: during("open", day),
        by_severity: open,
      };
    });
}
