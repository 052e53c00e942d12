import { ADMIN_ROLES } from "@ronda/domain";
import { loadFindingPage, type Feature } from "@ronda/views";

export const feature: Feature = {
  routes: [
    {
      path: "/di/report/detail/:id",
      roles: ADMIN_ROLES,
      page: loadFindingPage,
    },
  ],
};
