import { areaUnder, axisTop, stacked } from "./geometry";

test("each series stands on those before it", () => {
  expect(
    stacked([
      [1, 0],
      [2, 2],
      [0, 5],
    ]),
  ).toEqual([
    [1, 0],
    [3, 2],
    [3, 7],
  ]);
});

test.each([
  [0, 2],
  [1, 2],
  [7, 8],
  [20, 20],
  [21, 30],
  [99, 100],
  [50_001, 60_000],
])("an axis for %d ends at %d", (highest, top) =>
  expect(axisTop(highest)).toBe(top),
);

test("an area has corners only where its value changes", () => {
  expect(areaUnder([0, 2, 2, 1], 4)).toBe(
    "polygon(0% 100%, 25% 100%, 25% 50%, 75% 50%, 75% 75%, 100% 75%, 100% 100%)",
  );
  expect(areaUnder([0, 0], 2)).toBe("polygon(0% 100%)");
});
