import { wallTimeOf } from "./wall-time";

test.each([
  ["2026-08-17T10:05", false, "2026-08-17T10:05"],
  ["2026-08-17T10:05:09", false, "2026-08-17T10:05"],
  ["2026-08-17T10:05:09", true, "2026-08-17T10:05:09"],
  ["2026-01-01T00:00:00", true, "2026-01-01T00:00"],
  // A year on its way to 2026, one digit at a time.
  ["0002-08-17T10:05", false, "0002-08-17T10:05"],
])("%s, with seconds %s, is shown again as %s", (typed, withSeconds, shown) => {
  expect(wallTimeOf(new Date(typed), withSeconds)).toBe(shown);
});
