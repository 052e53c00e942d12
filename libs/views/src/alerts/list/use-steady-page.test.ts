import { act, renderHook } from "@testing-library/react";
import { useSteadyPage } from "./use-steady-page";

const pageOf = (ids, count = 1) => ({
  alert: [...ids].map((_id) => ({ _id, count })),
});

function showing(ids) {
  const { result, rerender } = renderHook(
    ({ key, page }) => useSteadyPage(key, page),
    {
      initialProps: { key: "all", page: pageOf(ids) },
    },
  );
  return {
    result,
    receive: (page, key = "all") => rerender({ key, page }),
    shown: () => result.current.page.alert.map(({ _id }) => _id).join(""),
  };
}

test("ticked rows stay in their places, with their latest facts, until the ticks go", () => {
  const { result, receive, shown } = showing("ab");
  act(() => result.current.ticks.toggle({ _id: "b" }));
  receive(pageOf("ca", 2));
  expect(result.current.page.alert).toEqual([
    { _id: "a", count: 2 },
    { _id: "b", count: 1 },
  ]);
  expect(result.current.ticks.rows).toEqual([{ _id: "b", count: 1 }]);
  expect(result.current.isBehind).toBe(true);

  act(() => result.current.ticks.set([]));
  expect([shown(), result.current.isBehind]).toEqual(["ca", false]);
});

test("rows under the pointer move only when asked, or for another filter", () => {
  const { result, receive, shown } = showing("ab");
  act(() => result.current.setPointedAt(true));
  receive(pageOf("ca"));
  expect(shown()).toBe("ab");

  act(() => result.current.catchUp());
  expect(shown()).toBe("ca");
  receive(pageOf("xy"), "critical");
  expect(shown()).toBe("xy");
});
