import type { ScanTiming } from "@ronda/contract";
import {
  addSeconds,
  DAY,
  HOUR,
  jakartaDayOf,
  jakartaMidnight,
} from "../../../platform/time";

/** The first time after `now` that the timing names. */
export function nextRun(timing: ScanTiming, now: Date): Date {
  const today = jakartaMidnight(jakartaDayOf(now));
  let time = addSeconds(today, timing.hour * HOUR);
  while (time <= now || !isItsDay(timing, new Date(jakartaDayOf(time))))
    time = addSeconds(time, DAY);
  return time;
}

function isItsDay({ frequency, weekday, day }: ScanTiming, date: Date) {
  if (frequency === "weekly") return date.getUTCDay() === weekday % 7;
  return frequency === "daily" || date.getUTCDate() === day;
}
