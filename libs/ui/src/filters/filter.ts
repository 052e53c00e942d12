import { parseDayRange, formatDayRange, limitDayRange } from "./day-range";
import type { Query } from "../states";

export interface FilterOption {
  value: string;
  label: string;
}

interface BaseFilter {
  /** The filter's name in the address. */
  field: string;
  label: string;
  /** The filter always has a value: this one, until another is chosen. */
  unclearable?: { defaultValue: string[] };
}

export interface SelectFilter extends BaseFilter {
  type: "select" | "selectmultiple";
  options: FilterOption[];
  /** For options that the server searches, of which `options` is only a part. */
  remote?: {
    accepts: (value: string) => boolean;
    search: string;
    onSearch: (text: string) => void;
    query: Omit<Query<unknown>, "currentData">;
  };
}

export interface CheckboxFilter extends BaseFilter {
  type: "checkbox";
}

export interface DateRangeFilter extends BaseFilter {
  type: "daterange";
  maxDays: number;
}

export type Filter = SelectFilter | CheckboxFilter | DateRangeFilter;

/**
 * The active filters, by field. A ticked checkbox holds `true`, and a date
 * range one value such as `2026-01-01..2026-01-31`.
 */
export type FilterValues = Partial<Record<string, string[]>>;

export const CHECKED = "true";

/** Keeps what the filter could have produced, and drops the rest. */
export function cleanFilterValue(filter: Filter, raw: string[]): string[] {
  const value = acceptedValue(filter, [...new Set(raw)]);
  return value.length > 0 ? value : (filter.unclearable?.defaultValue ?? []);
}

function acceptedValue(filter: Filter, raw: string[]): string[] {
  if (filter.type === "checkbox") return raw.filter((item) => item === CHECKED);
  if (filter.type === "daterange") {
    const range = parseDayRange(raw[0]);
    return range ? [formatDayRange(limitDayRange(range, filter.maxDays))] : [];
  }
  const known = raw.filter(
    filter.remote?.accepts ??
      ((item) => filter.options.some((option) => option.value === item)),
  );
  return filter.type === "select" ? known.slice(0, 1) : known;
}

/** The filters that narrow the list and that the reader can take off. */
export function clearableFilters(
  filters: Filter[],
  values: FilterValues,
): Filter[] {
  return filters.filter(
    (filter) => !filter.unclearable && values[filter.field]?.length,
  );
}
