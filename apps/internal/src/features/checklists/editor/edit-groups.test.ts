import { changeAt, movedBy, putItem, removed } from "./edit-groups";

const GROUPS = [{ items: ["a", "b"] }, { items: ["c"] }];

test.each([
  ["ba c", changeAt(GROUPS, { group: 0, item: 0 }, movedBy(1))],
  ["c ab", changeAt(GROUPS, { group: 1 }, movedBy(-1))],
  ["b c", changeAt(GROUPS, { group: 0, item: 0 }, removed)],
  ["c", changeAt(GROUPS, { group: 0 }, removed)],
  ["xb c", putItem(GROUPS, { group: 0, item: 0 }, "x", 0)],
  ["b cx", putItem(GROUPS, { group: 0, item: 0 }, "x", 1)],
  ["abx c", putItem(GROUPS, { group: 0, item: 2 }, "x", 0)],
  ["ab cx", putItem(GROUPS, { group: 0, item: 2 }, "x", 1)],
])("an edit of “ab c” gives “%s”", (expected, groups) => {
  expect(groups.map(({ items }) => items.join("")).join(" ")).toBe(expected);
});
