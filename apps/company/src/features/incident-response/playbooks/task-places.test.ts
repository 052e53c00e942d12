import { placeAfterMove, placeForNew } from "./task-places";

const phases = ["triage", "triage", "eradication", "recovery"];

test.each([
  [0, 1, { index: 1, phase: "triage" }],
  [1, -1, { index: 0, phase: "triage" }],
  [1, 1, { index: 1, phase: "containment" }],
  [2, -1, { index: 2, phase: "containment" }],
  [0, -1, undefined],
  [3, 1, undefined],
])("task %i, moved by %i, lands at %j", (index, step, place) => {
  expect(placeAfterMove(phases, index, step)).toEqual(place);
});

test.each([
  ["triage", 2],
  ["containment", 2],
  ["recovery", 4],
])("a new task of %s goes at %i", (phase, index) => {
  expect(placeForNew(phases, phase)).toBe(index);
});
