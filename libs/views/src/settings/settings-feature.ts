import Settings from "@mui/icons-material/SettingsOutlined";
import { audienceOf, ROLES, settingsPath, type Audience } from "@ronda/domain";
import type { Feature, FeatureRoute } from "../feature";
import { tabsOf } from "./tabs-of";

export const loadSettingsPage = () =>
  import("./settings-page").then((m) => m.SettingsPage);

export const SETTINGS_ENTRY = {
  title: { en: "Settings", id: "Pengaturan" },
  icon: Settings,
};

/**
 * A route for each tab, where a `:type` would also match tabs that do not
 * exist, or that the role does not have.
 */
export function settingsFeature(
  audience: Audience,
  page: FeatureRoute["page"] = loadSettingsPage,
): Feature {
  const roles = ROLES.filter(
    (role) => role !== "guest" && audienceOf(role) === audience,
  );

  return {
    routes: [...new Set(roles.flatMap(tabsOf))].map((tab) => ({
      path: settingsPath(audience, tab),
      roles: roles.filter((role) => tabsOf(role).includes(tab)),
      page,
    })),
    accountMenu: [
      { ...SETTINGS_ENTRY, path: settingsPath(audience), order: 10 },
    ],
  };
}
