import Dashboard from "@mui/icons-material/SpaceDashboardOutlined";
import { STAFF_ROLES } from "@ronda/domain";
import type { Feature } from "@ronda/views";

export const feature: Feature = {
  routes: [
    {
      path: "/di/dashboard",
      roles: STAFF_ROLES,
      page: () => import("./home-page").then((m) => m.HomePage),
    },
  ],
  menu: [
    {
      path: "/di/dashboard",
      title: { en: "Dashboard", id: "Dasbor" },
      icon: Dashboard,
      order: 10,
    },
  ],
};
