import { loadSettingsPage, settingsFeature, type Feature } from "@ronda/views";

const settings = settingsFeature("company");

export const feature: Feature = {
  ...settings,
  routes: [
    ...settings.routes,
    // Links leave the first tab's name out, but it may be given.
    {
      path: "/dc/setting/profile/profile",
      roles: ["company"],
      page: loadSettingsPage,
    },
  ],
};
