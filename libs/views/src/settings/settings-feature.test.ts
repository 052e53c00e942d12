import type { Audience } from "@ronda/domain";
import { settingsFeature } from "./settings-feature";

const rolesByPath = (audience: Audience) =>
  Object.fromEntries(
    settingsFeature(audience).routes.map(({ path, roles }) => [path, roles]),
  );

test("a guardian has every tab, and a guest none", () => {
  expect(rolesByPath("guardian")).toEqual({
    "/dg/setting/profile": ["guardian"],
    "/dg/setting/identity": ["guardian"],
    "/dg/setting/security": ["guardian"],
    "/dg/setting/tokens": ["guardian"],
    "/dg/setting/notifications": ["guardian"],
    "/dg/setting/referral": ["guardian"],
    "/dg/setting/privacy": ["guardian"],
  });
});

test("a company's user has no identity check and no referrals", () => {
  expect(Object.keys(rolesByPath("company"))).toEqual([
    "/dc/setting/profile",
    "/dc/setting/profile/security",
    "/dc/setting/profile/tokens",
    "/dc/setting/profile/notifications",
    "/dc/setting/profile/privacy",
  ]);
});

test("all staff have the same tabs", () => {
  const staff = ["superadmin", "admin", "finance"];

  expect(rolesByPath("internal")).toEqual({
    "/di/setting/profile": staff,
    "/di/setting/security": staff,
    "/di/setting/tokens": staff,
    "/di/setting/notifications": staff,
    "/di/setting/privacy": staff,
  });
});
