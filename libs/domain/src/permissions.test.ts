import { isGranted } from "./permissions";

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
