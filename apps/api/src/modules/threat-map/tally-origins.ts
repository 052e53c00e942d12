import { DASHBOARD_PERIODS } from "@ronda/domain";
import { lt, sql } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { addSeconds, DAY } from "../../platform/time";
import type { AlertEvent } from "../alert-intake/alert-event";
import { countryOf } from "./locate";
import { originTallies } from "./threat-map.table";

const KEPT_DAYS = Math.max(...DASHBOARD_PERIODS.map(Number)) + 1;

/** Call it under `lockAlerts`, which keeps two batches from deadlocking here. */
export async function tallyOrigins(
  ctx: Context,
  companyId: string,
  events: AlertEvent[],
) {
  const now = ctx.now();
  const oldest = oldestKept(now);
  const located = [];
  for (const { origin, category, occurredAt } of events) {
    const country = origin && occurredAt >= oldest && (await countryOf(origin));
    // A sender's clock may run ahead.
    const at = occurredAt > now ? now : occurredAt;
    if (country) located.push({ at, country, category });
  }
  if (!located.length) return;

  await ctx.db.execute(sql`
    insert into ${originTallies} (company_id, hour, country, category, count)
    select ${companyId}::uuid, date_trunc('hour', at, 'UTC'), country, category, count(*)
    from jsonb_to_recordset(${JSON.stringify(located)}::text::jsonb)
      as located(at timestamptz, country text, category text)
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
