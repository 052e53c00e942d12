import type { LeaderboardPeriod } from "@ronda/contract";
import { addSeconds, JAKARTA_OFFSET } from "../../platform/time";

const MONTHS = { quarter: 3, month: 1 };

/** When the present calendar period began in Jakarta. All time has no start. */
export function periodStart(period: LeaderboardPeriod, now: Date) {
  if (period === "all") return undefined;
  const local = addSeconds(now, JAKARTA_OFFSET);
  const month = local.getUTCMonth() - (local.getUTCMonth() % MONTHS[period]);
  const midnight = new Date(Date.UTC(local.getUTCFullYear(), month));
  return addSeconds(midnight, -JAKARTA_OFFSET);
}

/** As `point_totals` names the present one. */
export function periodName(period: LeaderboardPeriod, now: Date): string {
  const local = addSeconds(now, JAKARTA_OFFSET);
  return {
    all: "all",
    quarter: `${local.getUTCFullYear()}-Q${Math.floor(local.getUTCMonth() / 3) + 1}`,
    month: local.toISOString().slice(0, "2026-12".length),
  }[period];
}
