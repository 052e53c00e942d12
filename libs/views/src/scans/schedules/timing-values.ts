import type { ScanTiming } from "@ronda/contract";
import type { Language } from "@ronda/domain";

/** A select gives its numbers as text. */
export type TimingValues = Pick<ScanTiming, "frequency"> &
  Record<"hour" | "weekday" | "day", number | string>;

export const DEFAULT_TIMING: TimingValues = {
  frequency: "weekly",
  hour: 2,
  weekday: 1,
  day: 1,
};

export function timingOf(values: TimingValues): ScanTiming {
  const { frequency, hour, weekday, day } = values;
  return { frequency, hour: +hour, weekday: +weekday, day: +day };
}

// 2024 began on a Monday.
export const weekdayName = (weekday: number, language: Language) =>
  new Date(2024, 0, weekday).toLocaleDateString(language, { weekday: "long" });

export const hourName = (hour: number, language: Language) =>
  new Date(Date.UTC(2024, 0, 1, hour)).toLocaleTimeString(language, {
    timeZone: "UTC",
    timeStyle: "short",
    hourCycle: "h23",
  });
