import { fittedSize } from "./redraw-picture";

test.each([
  [4032, 3024, 512, 384],
  [3024, 4032, 384, 512],
  [512, 512, 512, 512],
  [64, 48, 64, 48],
  [20_000, 2, 512, 1],
])("%i × %i is drawn at %i × %i", (width, height, ...fitted) => {
  expect(Object.values(fittedSize({ width, height }))).toEqual(fitted);
});
