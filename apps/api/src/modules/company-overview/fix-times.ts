import type { Fixes, FixTimes } from "@ronda/contract";
import { SEVERITY_BANDS, type SeverityBand } from "@ronda/domain";
import { count, sql } from "drizzle-orm";
import type { Context } from "../../platform/context";
import type { Filters, List } from "./lists";
import { periodBefore, type Period } from "./period";

/** `fixedIn` gives the filters of what was fixed in a period. */
export async function fixTimes(
  ctx: Context,
  list: List,
  period: Period,
  fixedIn: (period: Period) => Filters,
): Promise<FixTimes> {
  const now = await medians(ctx, list, fixedIn(period));
  const before = await medians(ctx, list, fixedIn(periodBefore(period)));
  return {
    all: now(),
    before: before(),
    by_severity: {
      low: now("low"),
      medium: now("medium"),
      high: now("high"),
      critical: now("critical"),
    },
  };
}

/** Answers with a reader of one severity's figure, or of all four together. */
async function medians({ db }: Context, list: List, fixed: Filters) {
  const filtersOf = (band?: SeverityBand) => ({
    ...fixed,
    severity: band ? [band] : [...SEVERITY_BANDS],
  });
  const taken = sql`date_part('epoch', ${list.endedAt} - ${list.openedAt})`;
  const rows = await db
    .select({
      severity: sql<SeverityBand | null>`${list.severity}`,
      count: count(),
      seconds: sql<
        number | null
      >`round(percentile_cont(0.5) within group (order by ${taken}))::int`,
    })
    .from(list.from)
    .where(await list.where(filtersOf()))
    .groupBy(sql`rollup (${list.severity})`);

  return (band?: SeverityBand): Fixes => {
    const row = rows.find(({ severity }) => severity === (band ?? null));
    return {
      count: row?.count ?? 0,
      seconds: row?.seconds ?? null,
      filters: filtersOf(band),
    };
  };
}
