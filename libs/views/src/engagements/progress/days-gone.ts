import { jakartaDayOf } from "../../programs/days";

const DAY_MS = 24 * 60 * 60 * 1000;

const dayNumberOf = (time: string | number) =>
  Date.parse(jakartaDayOf(time)) / DAY_MS;

/** In Jakarta's calendar days, both ends included. `day` is 1 on the first, and less before it. */
export function daysGone(start: string, end: string, now: number) {
  const before = dayNumberOf(start) - 1;
  return { day: dayNumberOf(now) - before, total: dayNumberOf(end) - before };
}
