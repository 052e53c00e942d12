import { BUILT_IN_GRANTS } from "@ronda/domain";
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
  expect(pathsOf(entriesFor({ role: "finance" }, FEATURES, "menu"))).toEqual([
    "/di/dashboard",
  ]);
});

test("a group stands where its first entry does", () => {
  const sections = sectionsOf(entriesFor({ role: "admin" }, FEATURES, "menu"));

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
  const entries = entriesFor({ role: "admin" }, FEATURES, "menu");

  expect(currentEntry(entries, pathname)?.path).toBe(path);
});

test.each([
  ["owner", ["/dc/team", "/dc/audit", "/dc/roles"]],
  ["manager", ["/dc/team", "/dc/audit"]],
  ["viewer", ["/dc/team"]],
])("a company's %s sees %j", (role, paths) => {
  const routes = [
    { path: "/dc/team", permission: "team:read" },
    { path: "/dc/audit", permission: "audit:read" },
    { path: "/dc/roles", permission: "sysconfig:roles" },
  ].map((route, order) => ({ ...route, order, roles: ["company"] }));
  const member = { role: "company", permissions: BUILT_IN_GRANTS[role] };

  expect(
    pathsOf(entriesFor(member, [{ routes, menu: routes }], "menu")),
  ).toEqual(paths);
});
