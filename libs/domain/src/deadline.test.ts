import { noticeStateOf } from "./breach";
import { dueAtOf, formatTimeSpan, reminderAt } from "./deadline";

const friday = new Date("2026-08-14T17:00:00+07:00");
const after = (hours) => dueAtOf(friday, hours);

test("a weekend and a holiday stop no deadline", () => {
  expect(after(72)).toEqual(new Date("2026-08-17T17:00:00+07:00"));
});

test.each([
  [72, 0, "started", 24],
  [72, 23.9, "started", 24],
  [72, 24, "near", 48],
  [72, 67, "near", 71],
  [72, 71, "near", 72],
  [72, 72, "missed", null],
  [24, 0, "started", 18],
  [1, 0.5, "started", 1],
])("of %d hours, hour %d is %s, then %s", (hours, hour, stage, next) => {
  expect(reminderAt(after(hour), friday, after(hours))).toEqual({
    stage,
    nextAt: next && after(next),
  });
});

test.each([
  [72, null, "unsent"],
  [72, 72, "on_time"],
  [72, 72.001, "late"],
  [null, 500, "sent"],
])("due at hour %s and sent at %s is %s", (due, sent, state) => {
  expect(noticeStateOf(due && after(due), sent && after(sent))).toBe(state);
});

test.each([
  [59, "< 1 min", "< 1 menit"],
  [3599, "59 min", "59 menit"],
  [72 * 3600 - 1, "71 h 59 min", "71 jam 59 menit"],
  [100 * 3600, "4 d 4 h", "4 hari 4 jam"],
])("%d seconds read %s", (seconds, en, id) => {
  expect(formatTimeSpan(seconds * 1000, "en")).toBe(en);
  expect(formatTimeSpan(seconds * 1000, "id")).toBe(id);
});
