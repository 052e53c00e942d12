import { daysGone } from "./days-gone";

test.each([
  ["2027-02-28T23:59:00+07:00", 0],
  ["2027-03-01T00:00:00+07:00", 1],
  ["2027-03-05T23:59:00+07:00", 5],
  ["2027-03-06T00:00:00+07:00", 6],
])("%s is day %i of five", (now, day) => {
  expect(
    daysGone(
      "2027-03-01T09:00:00+07:00",
      "2027-03-05T17:00:00+07:00",
      Date.parse(now),
    ),
  ).toEqual({ day, total: 5 });
});
