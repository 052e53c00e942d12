import { loadFindingPage, type Feature } from "@ronda/views";

export const feature: Feature = {
  routes: [
    {
      path: "/dg/submission/detail/:id",
      roles: ["guardian"],
      page: loadFindingPage,
    },
  ],
};
