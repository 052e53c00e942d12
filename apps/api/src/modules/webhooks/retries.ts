import { addSeconds, HOUR, MINUTE } from "../../platform/time";

/** Eight attempts in a little over a day. */
const WAITS = [
  MINUTE,
  5 * MINUTE,
  30 * MINUTE,
  2 * HOUR,
  5 * HOUR,
  8 * HOUR,
  9 * HOUR,
];
const JITTER = 0.1;

/** Null when there is to be no more. */
export function retryAt(now: Date, failures: number): Date | null {
  const wait = WAITS[failures - 1];
  return wait ? addSeconds(now, wait * (1 + Math.random() * JITTER)) : null;
}

/** Until when a receiver under load is left alone. `Retry-After` is seconds or a date. */
export function restUntil(now: Date, retryAfter = ""): Date {
  const asked = /^\d+$/.test(retryAfter)
    ? Number(retryAfter)
    : (Date.parse(retryAfter) - now.getTime()) / 1000;
  return addSeconds(now, asked > 0 ? Math.min(asked, HOUR) : MINUTE);
}
