import { SETTINGS_ENTRY, settingsFeature, type Feature } from "@ronda/views";
import { IdentityBanner } from "./identity/identity-banner";

/** Above every tab's path, so that the sidebar's entry is lit on each. */
const path = "/dg/setting";

const page = () =>
  import("./guardian-settings-page").then((m) => m.GuardianSettingsPage);
const settings = settingsFeature("guardian", page);

export const feature: Feature = {
  ...settings,
  routes: [...settings.routes, { path, roles: ["guardian"], page }],
  menu: [{ ...SETTINGS_ENTRY, path, order: 90 }],
  Banner: IdentityBanner,
};
