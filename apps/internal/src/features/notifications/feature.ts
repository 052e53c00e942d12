import { STAFF_ROLES } from "@ronda/domain";
import { loadNotificationsPage } from "@ronda/notifications";
import type { Feature } from "@ronda/views";

export const feature: Feature = {
  routes: [
    {
      path: "/di/notification",
      roles: STAFF_ROLES,
      page: loadNotificationsPage,
    },
  ],
};
