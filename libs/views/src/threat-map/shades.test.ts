import { shadeFloors, shadeOf } from "./shades";

test.each([
  [[], []],
  [[35], [35]],
  [
    [1, 2, 3],
    [1, 2],
  ],
  [
    [5, 80, 12_000],
    [5, 20, 100, 500, 3000],
  ],
])("the shades of %j begin at %j", (counts, floors) => {
  expect(shadeFloors(counts)).toEqual(floors);
});

test("a count takes the shade of the last floor that it reaches", () => {
  const strengths = [5, 19, 20, 9000].map(
    (count) => /\d+%/.exec(shadeOf(count, [5, 20, 100]))[0],
  );
  expect(strengths).toEqual(["30%", "30%", "65%", "100%"]);
});
