import { formatDate, formatDateTime, formatRelative } from "./format-date";

const date = new Date(2026, 7, 5, 0, 7);

test("dates are in the reader's language and time zone", () => {
  expect(formatDate(date, "en")).toBe("05 Aug 2026");
  expect(formatDateTime(date, "en")).toBe("05 Aug 2026, 00:07");
  expect(formatDateTime(date, "id")).toBe("05 Agu 2026, 00.07");
});

test.each([
  [-2, "now", "sekarang"],
  [0.9, "now", "sekarang"],
  [59, "59 minutes ago", "59 menit yang lalu"],
  [60, "1 hour ago", "1 jam yang lalu"],
  [6 * 1440, "6 days ago", "6 hari yang lalu"],
  [7 * 1440, "05 Aug 2026", "05 Agu 2026"],
  [-1440, "05 Aug 2026", "05 Agu 2026"],
])("%d minutes later it reads %s", (minutes, english, indonesian) => {
  const now = date.getTime() + minutes * 60_000;
  expect(formatRelative(date, "en", now)).toBe(english);
  expect(formatRelative(date, "id", now)).toBe(indonesian);
});
