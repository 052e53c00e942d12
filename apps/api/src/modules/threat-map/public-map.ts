import type { ThreatMap } from "@ronda/contract";
import { addUpOrigins, MAP_PERIODS, type MapPeriod } from "@ronda/domain";
import { and, eq, isNull } from "drizzle-orm";
import type { Context } from "../../platform/context";
import {
  addSeconds,
  DAY,
  HOUR,
  jakartaDayOf,
  jakartaMidnight,
  MINUTE,
  startOf,
} from "../../platform/time";
import { companies } from "../accounts/accounts.table";
import { responseSettings } from "../response-settings/response-settings.table";
import { publishedFigures } from "./published-figures";

type Figures = Awaited<ReturnType<typeof publishedFigures>>;

const EARLIER_DAYS = Math.max(...MAP_PERIODS.map(Number)) - 1;

/**
 * However many people watch, today is added up once a minute and earlier days
 * once an hour. Who takes part is read each time, so that leaving is immediate.
 */
export function publicMapReader() {
  const keptToday = latest<Figures>();
  const keptEarlier = latest<Figures>();

  return async (ctx: Context, days: MapPeriod): Promise<ThreatMap> => {
    const ids = await participants(ctx);
    const now = ctx.now();
    const today = jakartaMidnight(jakartaDayOf(now));
    const daysAgo = (count: number) => addSeconds(today, -count * DAY);
    const minute = startOf(MINUTE, now).toISOString();
    const figures = await Promise.all([
      keptToday(`${minute} ${ids}`, () => publishedFigures(ctx, ids, today, 1)),
      keptEarlier(`${+startOf(HOUR, now)} ${ids}`, () =>
        publishedFigures(ctx, ids, daysAgo(EARLIER_DAYS), EARLIER_DAYS),
      ),
    ]);
    const from = daysAgo(Number(days) - 1);
    return {
      origins: addUpOrigins(figures.flat().filter(({ day }) => day >= from)),
      // Not the moment of counting, which would tell when a company joined or left.
      updated_at: minute,
      is_demo: ctx.config.isDemo,
    };
  };
}

async function participants({ db }: Context) {
  const rows = await db
    .select({ id: companies.id })
    .from(companies)
    .innerJoin(responseSettings, eq(responseSettings.companyId, companies.id))
    .where(
      and(
        eq(responseSettings.isOnMap, true),
        eq(companies.hasIncidentResponse, true),
        isNull(companies.suspendedAt),
      ),
    )
    .orderBy(companies.id);
  return rows.map(({ id }) => id);
}

/** Keeps the answer for the last key, unless it fails. */
function latest<Value>() {
  let kept: { key: string; value: Promise<Value> } | undefined;
  return (key: string, read: () => Promise<Value>) => {
    if (kept?.key !== key) {
      kept = { key, value: read() };
      kept.value.catch(() => (kept = undefined));
    }
    return kept.value;
  };
}
