import { stepsOf } from "./steps-of";

const change = (from, to) => ({ type: "change", from, to });

test("an open finding shows its whole life", () => {
  expect(stepsOf({ status: "review", thread: [] })).toEqual([
    "submit",
    "review",
    "validate",
    "validate-success",
    "patch",
    "retest",
    "resolve",
  ]);
});

test("a rejected finding ends where it was last rejected", () => {
  const thread = [
    change("submit", "reject"),
    change("reject", "review"),
    change("review", "reject"),
    { type: "comment" },
  ];
  expect(stepsOf({ status: "reject", thread })).toEqual([
    "submit",
    "review",
    "reject",
  ]);
});

test("an accepted risk claims no patch or retest, even after a re-score", () => {
  const thread = [
    change("validate-success", "resolve"),
    change("resolve", "resolve"),
  ];
  expect(stepsOf({ status: "resolve", thread })).toEqual([
    "submit",
    "review",
    "validate",
    "validate-success",
    "resolve",
  ]);
});
