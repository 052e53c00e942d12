import { loadNotificationsPage } from "@ronda/notifications";
import type { Feature } from "@ronda/views";

export const feature: Feature = {
  routes: [
    {
      path: "/dc/notification",
      roles: ["company"],
      page: loadNotificationsPage,
    },
  ],
};
