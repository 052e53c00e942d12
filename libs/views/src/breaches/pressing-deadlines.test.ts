import { pressingDeadlines } from "./pressing-deadlines";

const day = (number) => `2026-08-${number}T10:00:00.000Z`;
const notices = [
  { name: "subjects", due_at: day(17) },
  { name: "authority", due_at: day(17) },
  { name: "regulator", due_at: day(15) },
  { name: "told", due_at: day(14), sent_at: day(13) },
  { name: "public", due_at: null },
];

test.each([
  [13, [["regulator"]]],
  [15, [["regulator"], ["subjects", "authority"]]],
  [18, [["regulator"]]],
])("on day %d, the banner counts for %j", (today, names) => {
  const pressing = pressingDeadlines(notices, Date.parse(day(today)));
  expect(pressing.map((one) => one.names)).toEqual(names);
});
