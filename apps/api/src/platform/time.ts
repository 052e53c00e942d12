export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Jakarta keeps UTC+7 all year. */
export const JAKARTA_OFFSET = 7 * HOUR;

export function addSeconds(time: Date, seconds: number): Date {
  return new Date(time.getTime() + seconds * 1000);
}

export function jakartaYearOf(time: Date): number {
  return addSeconds(time, JAKARTA_OFFSET).getUTCFullYear();
}

/** When a day such as `2026-08-17` begins in Jakarta. */
export function jakartaMidnight(day: string): Date {
  return addSeconds(new Date(day), -JAKARTA_OFFSET);
}

/** The day in Jakarta, as in `2026-08-17`. */
export function jakartaDayOf(time: Date): string {
  return addSeconds(time, JAKARTA_OFFSET).toISOString().slice(0, 10);
}

/** Of the minute or the hour that `time` is in. */
export function startOf(seconds: number, time: Date): Date {
  return new Date(+time - (+time % (seconds * 1000)));
}
