import { currentEntry, entriesFor, sectionsOf } from "./menu";

const BOUNTY = { en: "Bounty", id: "Bounty" };

const FEATURES = [
  {
    routes: [{ path: "/di/report/:type?", roles: ["admin"] }],
    menu: [
      { path: "/di/report/mine", order: 40, group: { ...BOUNTY } },
      { path: "/di/report", order: 20, group: BOUNTY },
    ],
  },
  {
    routes: [{ path: "/di/dashboard", roles: ["admin", "finance"] }],
    menu: [
      { path: "/di/dashboard", order: 30 },
      { path: "/di/no-such-page", order: 10 },
    ],
  },
];

const pathsOf = (entries) => entries.map(({ path }) => path);

test("a role sees only the entries whose route it may open", () => {
  expect(pathsOf(entriesFor("finance", FEATURES, "menu"))).toEqual([
    "/di/dashboard",
  ]);
});

test("a group stands where its first entry does", () => {
  const sections = sectionsOf(entriesFor("admin", FEATURES, "menu"));

  expect(sections.map(({ entries }) => pathsOf(entries))).toEqual([
    ["/di/report", "/di/report/mine"],
    ["/di/dashboard"],
  ]);
});

test.each([
  ["/di/report/detail/1", "/di/report"],
  ["/di/report/mine", "/di/report/mine"],
  ["/di/reports", undefined],
])("at %s the current entry is %s", (pathname, path) => {
  const entries = entriesFor("admin", FEATURES, "menu");

  expect(currentEntry(entries, pathname)?.path).toBe(path);
});
