import Dashboard from "@mui/icons-material/SpaceDashboardOutlined";
import type { Feature } from "@ronda/views";

export const feature: Feature = {
  routes: [
    {
      path: "/dc/dashboard/overview",
      roles: ["company"],
      page: () => import("./overview-page").then((m) => m.OverviewPage),
    },
  ],
  menu: [
    {
      path: "/dc/dashboard/overview",
      title: { en: "Overview", id: "Ikhtisar" },
      icon: Dashboard,
      order: 10,
    },
  ],
};
