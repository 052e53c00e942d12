import { grantOf, nameOfGrant } from "@ronda/domain";
import { lackingFor, withoutImplied } from "./grant-choices";

const grants = (names) => names.split(" ").map(grantOf);

test.each([
  ["finding:read finding:*", "finding:*"],
  ["finding:* team:read *:*", "*:*"],
  ["*:* sysconfig:roles", "*:* sysconfig:roles"],
  [
    "sysconfig:roles sysconfig:ownership sysconfig:*",
    "sysconfig:ownership sysconfig:*",
  ],
])("%s is saved as %s", (chosen, saved) => {
  expect(withoutImplied(grants(chosen)).map(nameOfGrant).join(" ")).toBe(saved);
});

test.each([
  ["finding:accept", "finding:accept", "finding:read"],
  ["finding:*", "finding:accept", undefined],
  ["sysconfig:*", "sysconfig:roles", "team:read"],
  ["sysconfig:* *:*", "sysconfig:roles", undefined],
  ["audit:read", "finding:accept", undefined],
])("with %s, %s lacks %s", (chosen, name, lacking) => {
  expect(lackingFor(grants(chosen), name)).toBe(lacking);
});
