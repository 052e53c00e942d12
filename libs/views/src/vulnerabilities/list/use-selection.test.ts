import { act, renderHook } from "@testing-library/react";
import { useSelection } from "./use-selection";

test("selecting all holds the total that was seen, until all are selected again", () => {
  const vulnerability = [{ _id: "a", allowed_actions: ["false_positive"] }];
  const { result, rerender } = renderHook(
    (count) => useSelection({ search: "noise" }, { vulnerability, count }),
    { initialProps: 40 },
  );
  const chosen = () => result.current.chosenFor("false_positive");

  act(() => result.current.setAll());
  rerender(41);
  expect(chosen()).toEqual({ search: "noise", count: 40 });
  expect(result.current).toMatchObject({ count: 40, total: 41 });

  act(() => result.current.setAll());
  expect(chosen()).toEqual({ search: "noise", count: 41 });
});
