import Inbox from "@mui/icons-material/InboxOutlined";
import { ADMIN_ROLES } from "@ronda/domain";
import { useWaitingCount, type Feature } from "@ronda/views";

export const feature: Feature = {
  routes: [
    {
      path: "/di/report",
      roles: ADMIN_ROLES,
      page: () => import("./queue-page").then((m) => m.QueuePage),
    },
  ],
  menu: [
    {
      path: "/di/report",
      title: { en: "Reports", id: "Laporan" },
      icon: Inbox,
      order: 20,
      useBadge: useWaitingCount,
    },
  ],
};
