import { loadFindingPage, type Feature } from "@ronda/views";

export const feature: Feature = {
  routes: [
    {
      path: "/dc/dashboard/findings/detail/:id",
      roles: ["company"],
      permission: "finding:read",
      page: loadFindingPage,
    },
  ],
};
