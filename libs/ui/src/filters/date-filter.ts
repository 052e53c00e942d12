import { spanFilters } from "./day-range";
import type { Filter, FilterValues } from "./filter";

const MAX_DAYS = 366;

export function dateFilter(label: string): Filter {
  return { field: "date", type: "daterange", label, maxDays: MAX_DAYS };
}

/** The values, with that filter's as the server's lists take it. */
export function createdWithin({ date, ...values }: FilterValues) {
  return { ...values, ...spanFilters("created", date) };
}
