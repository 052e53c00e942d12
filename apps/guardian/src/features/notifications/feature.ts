import { loadNotificationsPage } from "@ronda/notifications";
import type { Feature } from "@ronda/views";

export const feature: Feature = {
  routes: [
    {
      path: "/dg/notification",
      roles: ["guardian"],
      page: loadNotificationsPage,
    },
  ],
};
