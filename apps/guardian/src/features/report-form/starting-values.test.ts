import { startingValues } from "./starting-values";

const program = { scopes: [{ _id: "first" }, { _id: "second" }] };
const read = (query) => startingValues(new URLSearchParams(query), program);

test("a link names the asset, title and weakness that a report starts with", () => {
  expect(
    read({ asset: "second", title: " <b>XSS</b> & more ", weakness: "cwe-79" }),
  ).toEqual({
    asset: "second",
    title: "<b>XSS</b> & more",
    weakness: "CWE-79",
  });
});

test.each([
  {},
  { asset: "another program's" },
  { title: "x".repeat(201) },
  { weakness: "XSS" },
])("what the form would refuse is left out: %j", (query) => {
  expect(read(query)).toEqual({});
});
