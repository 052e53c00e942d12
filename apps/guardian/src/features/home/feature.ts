import Dashboard from "@mui/icons-material/SpaceDashboardOutlined";
import type { Feature } from "@ronda/views";

export const feature: Feature = {
  routes: [
    {
      path: "/dg/dashboard",
      roles: ["guardian"],
      page: () => import("./home-page").then((m) => m.HomePage),
    },
  ],
  menu: [
    {
      path: "/dg/dashboard",
      title: { en: "Dashboard", id: "Dasbor" },
      icon: Dashboard,
      order: 10,
    },
  ],
};
