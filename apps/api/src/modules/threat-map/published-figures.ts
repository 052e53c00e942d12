import { publicFigure } from "@ronda/domain";
import { and, gte, lt, sql } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { isAnyOf } from "../../platform/database/bulk";
import { addSeconds, DAY } from "../../platform/time";
import { originTallies as tallies } from "./threat-map.table";

/**
 * The public figure of each day, country and category. Whatever the map shows is
 * a sum of these, so comparing its periods or filters tells nothing more.
 */
export async function publishedFigures(
  { db }: Context,
  companyIds: string[],
  from: Date,
  days: number,
) {
  const perCompany = db
    .select({
      day: sql<number>`floor(extract(epoch from ${tallies.hour} - ${from.toISOString()}::timestamptz) / ${DAY})::int`.as(
        "day",
      ),
      country: tallies.country,
      category: tallies.category,
      events: sql`sum(${tallies.count})`.as("events"),
    })
    .from(tallies)
    .where(
      and(
        isAnyOf(tallies.companyId, companyIds),
        gte(tallies.hour, from),
        lt(tallies.hour, addSeconds(from, days * DAY)),
      ),
    )
    .groupBy(sql`day`, tallies.country, tallies.category, tallies.companyId)
    .as("per_company");
  const { day, country, category, events } = perCompany;
  const cells = await db
    .select({
      day,
      country,
      category,
      counts: sql<number[]>`json_agg(${events})`,
    })
    .from(perCompany)
    .groupBy(sql`day`, country, category);

  return cells
    .map(({ day, counts, ...origin }) => ({
      ...origin,
      day: addSeconds(from, day * DAY),
      count: publicFigure(counts),
    }))
    .filter(({ count }) => count > 0);
}
