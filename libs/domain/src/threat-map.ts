import type { AlertCategory } from "./alert";

/** In days, the last of which is today. */
export const MAP_PERIODS = ["1", "7", "30"] as const;
export type MapPeriod = (typeof MAP_PERIODS)[number];

export const DASHBOARD_PERIODS = [...MAP_PERIODS, "90"] as const;
export type DashboardPeriod = (typeof DASHBOARD_PERIODS)[number];

/** How many companies must be behind a public figure. */
export const MAP_QUORUM = 3;

/** Events of one category from one country. */
export interface OriginCount {
  country: string;
  category: AlertCategory;
  count: number;
}

export interface CountryFigure {
  country: string;
  count: number;
  /** Of all countries' events, from 0 to 1. */
  share: number;
  topCategory: AlertCategory;
}

/**
 * What may be published of one day, country and category, given each company's
 * count: 0 if nothing. No company counts for more than twice the third largest,
 * so none is more than half of the figure.
 */
export function publicFigure(counts: readonly number[]): number {
  const third = counts.toSorted((a, b) => b - a)[MAP_QUORUM - 1] ?? 0;
  return roundDown(sum(counts.map((count) => Math.min(count, 2 * third))));
}

/** To a multiple of five, with at most two significant digits. */
function roundDown(count: number): number {
  const step = Math.max(5, 10 ** (String(count).length - 2));
  return count - (count % step);
}

/** One count for each country and category, largest first, and none of zero. */
export function addUpOrigins(counts: readonly OriginCount[]): OriginCount[] {
  const sums = new Map<string, OriginCount>();
  for (const { country, category, count } of counts) {
    const key = `${country} ${category}`;
    const before = sums.get(key)?.count ?? 0;
    if (count) sums.set(key, { country, category, count: before + count });
  }
  // The order of ties must not hint at the counts before rounding.
  return [...sums]
    .sort(([a, one], [b, other]) => other.count - one.count || (a < b ? -1 : 1))
    .map(([, origin]) => origin);
}

/** Largest first. */
export function byCountry(counts: readonly OriginCount[]): CountryFigure[] {
  const total = sum(counts.map(({ count }) => count));
  const figures = new Map<string, CountryFigure>();
  for (const { country, category, count: more } of addUpOrigins(counts)) {
    const { count: before = 0, topCategory = category } =
      figures.get(country) ?? {};
    const count = before + more;
    figures.set(country, { country, count, share: count / total, topCategory });
  }
  return [...figures.values()].sort((a, b) => b.count - a.count);
}

const sum = (counts: number[]) => counts.reduce((a, b) => a + b, 0);
