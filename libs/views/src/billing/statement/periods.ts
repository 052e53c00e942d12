import type { DayRange } from "@ronda/ui";
import { jakartaDayOf } from "../../programs/days";

export const PERIODS = ["month", "lastMonth", "quarter", "year"] as const;
export type Period = (typeof PERIODS)[number];

/** The calendar periods around `now`, in Jakarta, where the books are kept. */
export function periodsAt(now: number): Record<Period, DayRange> {
  const today = new Date(jakartaDayOf(now));
  const thisMonth = today.getUTCMonth();
  const dayOf = (month: number, day: number) =>
    new Date(Date.UTC(today.getUTCFullYear(), month, day))
      .toISOString()
      .slice(0, 10);
  const months = (first: number, count: number) => ({
    from: dayOf(first, 1),
    to: dayOf(first + count, 0),
  });

  return {
    month: months(thisMonth, 1),
    lastMonth: months(thisMonth - 1, 1),
    quarter: months(thisMonth - (thisMonth % 3), 3),
    year: months(0, 12),
  };
}
