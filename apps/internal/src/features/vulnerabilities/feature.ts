import { ADMIN_ROLES, vulnerabilityPath } from "@ronda/domain";
import { loadVulnerabilityPage, type Feature } from "@ronda/views";

export const feature: Feature = {
  routes: [
    {
      path: vulnerabilityPath("internal", ":id"),
      roles: ADMIN_ROLES,
      page: loadVulnerabilityPage,
    },
  ],
};
