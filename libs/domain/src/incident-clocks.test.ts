import { readIncidentClocks } from "./incident-clocks";

const MINUTE = 60_000;
const TARGETS = { take: 10, contain: 60, close: 600 };

/** Each clock as `[due, stopped, ran]`, in minutes from the opening. */
function read(led, ...changes) {
  const history = {
    openedAt: 0,
    firstLedAt: led && led * MINUTE,
    phaseChanges: changes.map(([at, to]) => ({ at: at * MINUTE, to })),
  };
  return Object.fromEntries(
    readIncidentClocks(history, TARGETS).map((clock) => [
      clock.kind,
      [
        clock.dueAt && clock.dueAt / MINUTE,
        clock.stoppedAt && clock.stoppedAt / MINUTE,
        clock.seconds && clock.seconds / 60,
      ],
    ]),
  );
}

test("all three run from the opening", () => {
  expect(read(null)).toEqual({
    take: [10, null, null],
    contain: [60, null, null],
    close: [600, null, null],
  });
});

test.each([
  ["a lead", 4, [], [null, 4, 4]],
  ["a lead on the last moment", 10, [], [null, 10, 10]],
  ["a late lead", 25, [], [10, 25, 25]],
  ["leaving triage", null, [[7, "containment"]], [null, 7, 7]],
  [
    "the earlier of the two",
    9,
    [
      [7, "recovery"],
      [8, "triage"],
    ],
    [null, 7, 7],
  ],
])("it is taken on by %s", (_, led, changes, take) => {
  expect(read(led, ...changes).take).toEqual(take);
});

test("it is contained only once it is past containment", () => {
  expect(read(null, [5, "containment"]).contain).toEqual([60, null, null]);
  expect(read(null, [5, "containment"], [90, "eradication"]).contain).toEqual([
    60, 90, 90,
  ]);
});

test("going back resumes a clock with the time that was left", () => {
  const clocks = read(null, [40, "closed"], [1000, "containment"]);
  expect(clocks.contain).toEqual([1020, null, null]);
  expect(clocks.close).toEqual([1560, null, null]);
});

test("a clock that was late stays late, and adds up its runs", () => {
  const clocks = read(
    null,
    [700, "closed"],
    [1000, "recovery"],
    [1030, "closed"],
  );
  expect(clocks.close).toEqual([600, 1030, 730]);
});
