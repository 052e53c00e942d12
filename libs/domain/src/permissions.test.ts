import { BUILT_IN_GRANTS, GRANTABLE } from "./company-roles";
import { covers, grantOf, isGranted, PERMISSIONS } from "./permissions";

test.each([
  ["finding", "read", "finding:read", false, true],
  ["finding", "read", "finding:accept", false, false],
  ["finding", "*", "finding:accept", false, true],
  ["finding", "*", "wallet:read", false, false],
  ["*", "*", "wallet:read", false, true],
  ["*", "*", "sysconfig:read", false, false],
  ["sysconfig", "*", "sysconfig:read", false, true],
  ["*", "*", "wallet:read", true, false],
  ["finding", "*", "finding:read", true, false],
  ["finding", "read", "finding:read", true, true],
])(
  "%s:%s for %s, exact %s: %s",
  (module, action, permission, exact, granted) => {
    const grants = [{ application: "ronda", module, action }];
    expect(isGranted(grants, permission, { exact })).toBe(granted);
  },
);

test("another application's grant counts for nothing", () => {
  expect(
    isGranted(
      [{ application: "other", module: "*", action: "*" }],
      "finding:read",
    ),
  ).toBe(false);
});

test.each([
  ["finding:*", "finding:read", true],
  ["finding:read finding:accept", "finding:*", false],
  ["finding:*", "*:*", false],
  ["*:*", "finding:* wallet:read", true],
  ["*:*", "sysconfig:roles", false],
  ["*:* sysconfig:*", "sysconfig:ownership", false],
  ["sysconfig:ownership", "sysconfig:ownership", true],
])("%s covers %s: %s", (held, wanted, result) => {
  const grants = (names) => names.split(" ").map(grantOf);
  expect(covers(grants(held), grants(wanted))).toBe(result);
});

test("an owner holds every permission, and the editor offers all of a company's", () => {
  expect(covers(BUILT_IN_GRANTS.owner, GRANTABLE.map(grantOf))).toBe(true);
  expect(PERMISSIONS.filter((name) => !GRANTABLE.includes(name))).toEqual([
    "finding:submit",
  ]);
});
