import { nextRun } from "./next-run";

const daily = (hour) => ({ frequency: "daily", hour });
const weekly = (weekday, hour) => ({ frequency: "weekly", weekday, hour });
const monthly = (day, hour) => ({ frequency: "monthly", day, hour });
const inJakarta = (time) => new Date(`${time}+07:00`);

// 17 August 2026 is a Monday.
test.each([
  [daily(2), "2026-08-17T01:59", "2026-08-17T02:00"],
  [daily(2), "2026-08-17T02:00", "2026-08-18T02:00"],
  [daily(0), "2026-12-31T23:30", "2027-01-01T00:00"],
  [daily(23), "2026-08-17T00:30", "2026-08-17T23:00"],
  [weekly(1, 2), "2026-08-17T01:00", "2026-08-17T02:00"],
  [weekly(1, 2), "2026-08-17T03:00", "2026-08-24T02:00"],
  [weekly(7, 23), "2026-08-17T03:00", "2026-08-23T23:00"],
  [monthly(1, 0), "2026-01-31T12:00", "2026-02-01T00:00"],
  [monthly(28, 6), "2026-01-28T06:00", "2026-02-28T06:00"],
  [monthly(15, 9), "2026-12-20T09:00", "2027-01-15T09:00"],
])("%j after %s is at %s", (timing, now, next) => {
  expect(nextRun(timing, inJakarta(now))).toEqual(inJakarta(next));
});
