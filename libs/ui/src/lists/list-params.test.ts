import fc from "fast-check";
import { nextSort, readListParams, writeListParams } from "./list-params";

const options = (...values) => values.map((value) => ({ value, label: value }));

const LIST = {
  filters: [
    {
      field: "status",
      type: "selectmultiple",
      options: options("open", "hold"),
    },
    { field: "type", type: "select", options: options("bbp", "vdp") },
    { field: "mine", type: "checkbox" },
    { field: "date", type: "daterange", maxDays: 31 },
    {
      field: "program",
      type: "select",
      options: [],
      remote: { accepts: (value) => value.startsWith("p-") },
    },
  ],
  sorts: [{ field: "created_at" }, { field: "title", ascendingFirst: true }],
  defaultSort: "-created_at",
};
const DEFAULTS = {
  page: 1,
  limit: 10,
  sort: "-created_at",
  search: "",
  values: {},
};

const read = (query, list = LIST) =>
  readListParams(new URLSearchParams(query), list);
const write = (query, params) =>
  writeListParams(new URLSearchParams(query), LIST, params).toString();

test("reads every part of a list from the address", () => {
  expect(
    read(
      "page=3&limit=50&sort=title&search=a%2Cb&status=open&status=hold&type=vdp&mine=true&date=2026-01-01..2026-01-31&program=p-1",
    ),
  ).toEqual({
    page: 3,
    limit: 50,
    sort: "title",
    search: "a,b",
    values: {
      status: ["open", "hold"],
      type: ["vdp"],
      mine: ["true"],
      date: ["2026-01-01..2026-01-31"],
      program: ["p-1"],
    },
  });
});

test.each([
  "",
  "page=0",
  "page=-1",
  "page=1.5",
  "page=1e3",
  "page=99999999999999999999",
  "limit=11",
  "limit=1000",
  "sort=password",
  "sort=--title",
  "search=%20%20",
  "status=nonsense",
  "status=open,type=bbp",
  "mine=false",
  "date=yesterday",
  "date=2026-02-30..2026-03-05",
  "date=2026-13-01..2026-13-02",
  "date=2026-03-05..2026-03-01",
  "date=2026-03-05..",
  "program=1",
])("falls back to the defaults for ?%s", (query) => {
  expect(read(query)).toEqual(DEFAULTS);
});

test("keeps the valid part of a value", () => {
  expect(
    read(
      "status=open&status=x&status=open&type=x&type=vdp&type=bbp&date=2026-01-01..2026-06-01",
    ).values,
  ).toEqual({
    status: ["open"],
    type: ["vdp"],
    date: ["2026-01-01..2026-01-31"],
  });
  expect(read(`search=${"a".repeat(5000)}`).search).toHaveLength(100);
});

test("an unclearable filter always has a value", () => {
  const filter = { ...LIST.filters[1], unclearable: { defaultValue: ["bbp"] } };
  const list = { ...LIST, filters: [filter] };

  expect(read("type=x", list).values).toEqual({ type: ["bbp"] });
  expect(read("type=vdp", list).values).toEqual({ type: ["vdp"] });
});

test("writes no defaults, and keeps other parameters", () => {
  expect(write("open=7&page=4&status=hold", DEFAULTS)).toBe("open=7");
});

test("what is read survives being written", () => {
  const pair = fc.tuple(
    fc.constantFrom(
      "page",
      "limit",
      "sort",
      "search",
      "status",
      "mine",
      "date",
    ),
    fc.oneof(
      fc.string(),
      fc.constantFrom(
        "2",
        "20",
        "-title",
        "open",
        "true",
        "2026-01-01..2027-01-01",
      ),
    ),
  );
  fc.assert(
    fc.property(fc.array(pair), (pairs) => {
      expect(read(write("", read(pairs)))).toEqual(read(pairs));
    }),
    { seed: 1 },
  );
});

test.each([
  ["-created_at", 0, "created_at"],
  ["created_at", 0, "-created_at"],
  ["title", 0, "-created_at"],
  ["-created_at", 1, "title"],
  ["title", 1, "-title"],
])("sorted by %s, choosing field %i sorts by %s", (sort, index, expected) => {
  expect(nextSort(sort, LIST.sorts[index])).toBe(expected);
});
