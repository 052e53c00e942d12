import type { companyTrends, InputOf } from "@ronda/contract";
import { DateTime } from "luxon";
import type { Filters } from "./lists";

/** Whole days in the reader's zone, since that is what the lists filter by. */
export interface Period {
  first: DateTime;
  days: number;
}

export function periodOf(
  now: Date,
  { last_day, days, time_zone: zone }: InputOf<typeof companyTrends>["query"],
): Period {
  const last = last_day
    ? DateTime.fromISO(last_day, { zone })
    : DateTime.fromJSDate(now, { zone });
  return { first: last.minus({ days: days - 1 }), days };
}

export const periodBefore = ({ first, days }: Period): Period => ({
  first: first.minus({ days }),
  days,
});

export const daysOf = ({ first, days }: Period): Period[] =>
  Array.from({ length: days }, (_, day) => ({
    first: first.plus({ days: day }),
    days: 1,
  }));

export const startOf = ({ first }: Period) => first.startOf("day").toJSDate();

/** A list's pair of filters, such as `resolved_from` and `resolved_to`. */
export function during(name: string, period: Period): Filters {
  const last = period.first.plus({ days: period.days - 1 });
  return {
    [`${name}_from`]: [startOf(period).toISOString()],
    [`${name}_to`]: [last.endOf("day").toJSDate().toISOString()],
  };
}
