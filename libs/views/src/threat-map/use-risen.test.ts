import { renderHook } from "@testing-library/react";
import { useRisen } from "./use-risen";

const figures = (counts) =>
  Object.entries(counts).map(([country, count]) => ({ country, count }));

test("only a figure that rose or appeared counts as risen", () => {
  const { result, rerender } = renderHook(useRisen, {
    initialProps: figures({ CN: 10, US: 10, VN: 10 }),
  });
  expect(result.current).toEqual([]);

  rerender(figures({ CN: 15, US: 10, VN: 5, SG: 5 }));
  expect(result.current).toEqual(figures({ CN: 15, SG: 5 }));
});
