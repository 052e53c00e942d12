import { DASHBOARD_PERIODS } from "@ronda/domain";
import { lt, sql } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { addSeconds, DAY, HOUR, startOf } from "../../platform/time";
import type { AlertEvent } from "../alert-intake/alert-event";
import type { alertEvents } from "../alerts/alerts.table";
import { countryOf } from "./locate";
import { originTallies } from "./threat-map.table";

const KEPT_DAYS = Math.max(...DASHBOARD_PERIODS.map(Number)) + 1;

type Place = Pick<
  typeof alertEvents.$inferSelect,
  "mapHour" | "mapCountry" | "mapCategory"
>;

const NOWHERE: Place = { mapHour: null, mapCountry: null, mapCategory: null };

export async function placeOnMap(
  ctx: Context,
  { origin, category, occurredAt }: AlertEvent,
): Promise<Place> {
  const now = ctx.now();
  const country =
    origin && occurredAt >= oldestKept(now) && (await countryOf(origin));
  if (!country) return NOWHERE;
  // A sender's clock may run ahead.
  const mapHour = startOf(HOUR, occurredAt > now ? now : occurredAt);
  return { mapHour, mapCountry: country, mapCategory: category };
}

/** Call it under `lockAlerts`, which keeps two batches from deadlocking here. */
export async function tallyOrigins(
  ctx: Context,
  companyId: string,
  places: Place[],
) {
  const located = places
    .filter(({ mapCountry }) => mapCountry)
    .map((place) => ({
      hour: place.mapHour,
      country: place.mapCountry,
      category: place.mapCategory,
    }));
  if (!located.length) return;

  await ctx.db.execute(sql`
    insert into ${originTallies} (company_id, hour, country, category, count)
    select ${companyId}::uuid, hour, country, category, count(*)
    from jsonb_to_recordset(${JSON.stringify(located)}::text::jsonb)
      as located(hour timestamptz, country text, category text)
    group by 2, 3, 4
    on conflict (company_id, hour, country, category)
    do update set count = ${originTallies.count} + excluded.count`);
}

export async function forgetOldTallies({ db, now }: Context) {
  await db
    .delete(originTallies)
    .where(lt(originTallies.hour, oldestKept(now())));
}

const oldestKept = (now: Date) => addSeconds(now, -KEPT_DAYS * DAY);
