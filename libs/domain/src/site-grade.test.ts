import { gradeSite } from "./site-grade";

const times = (count, severity) => Array(count).fill([severity]);

test.each([
  ["no issue", [[], []], 100, "A"],
  ["only remarks", times(3, "informational"), 100, "A"],
  ["two low", times(2, "low"), 90, "A"],
  ["one medium", times(1, "medium"), 88, "B"],
  ["three in one check", [["low", "medium", "medium"]], 88, "B"],
  ["five low", times(5, "low"), 75, "B"],
  ["two medium and a low", [...times(2, "medium"), ["low"]], 71, "C"],
  ["eight low", times(8, "low"), 60, "C"],
  ["one high", times(1, "high"), 50, "D"],
  ["five medium", times(5, "medium"), 40, "D"],
  ["a high and a medium", [["high"], ["medium"]], 38, "F"],
  ["three high", times(3, "high"), 0, "F"],
])("%s scores as the formula says", (_, checks, score, grade) => {
  expect(gradeSite(checks)).toEqual({ score, grade });
});
