import { lastDays, limitDayRange, momentsOf } from "./day-range";

test.each([
  ["2026-01-01", "2026-01-31", 31, "2026-01-31"],
  ["2026-01-01", "2026-02-01", 31, "2026-01-31"],
  ["2028-02-01", "2028-12-01", 30, "2028-03-01"],
  ["2026-12-31", "2027-06-01", 1, "2026-12-31"],
])("%s to %s within %i days ends on %s", (from, to, maxDays, end) => {
  expect(limitDayRange({ from, to }, maxDays)).toEqual({ from, to: end });
});

test("the last seven days include the reader's today", () => {
  expect(lastDays(7, new Date(2026, 2, 3, 0, 5))).toEqual({
    from: "2026-02-25",
    to: "2026-03-03",
  });
});

test("a range runs from the start of its first day to the end of its last", () => {
  expect(momentsOf({ from: "2026-03-01", to: "2026-03-02" })).toEqual({
    start: new Date(2026, 2, 1),
    end: new Date(2026, 2, 2, 23, 59, 59, 999),
  });
});
