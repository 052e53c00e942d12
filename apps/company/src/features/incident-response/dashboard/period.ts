import type { ResponseOf, responseFigures } from "@ronda/contract";
import {
  ALERTS_PATH,
  INCIDENTS_PATHS,
  type DashboardPeriod,
} from "@ronda/domain";
import {
  formatDayRange,
  lastDays,
  listPath,
  timesOf,
  type Query,
} from "@ronda/ui";

export type Period = ReturnType<typeof periodOf>;

/** Whole days in the reader's zone, since that is what the lists filter by. */
export function periodOf(days: DashboardPeriod, now: number) {
  const range = [formatDayRange(lastDays(Number(days), new Date(now)))];
  const { from: since = "", to: until = "" } = timesOf(range);

  return {
    days,
    query: { since, until },
    points: days === "1" ? 24 : Number(days),
    alertsPath: (filters: Record<string, string[]> = {}) =>
      listPath(ALERTS_PATH, { seen: range, ...filters }),
    closedPath: listPath(INCIDENTS_PATHS.company, { closed: range }),
  };
}

export interface FiguresProps {
  period: Period;
  query: Query<ResponseOf<typeof responseFigures>>;
}
