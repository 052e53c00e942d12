import { whileVisible } from "./while-visible";

test.each([
  [404, undefined],
  [503, "secret"],
])("a refresh that answers %d leaves %s", (status, left) => {
  const error = { status, code: "failed", message: "Failed" };
  expect(whileVisible({ currentData: "secret", error }).currentData).toBe(left);
});
