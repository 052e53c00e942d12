import BugReport from "@mui/icons-material/BugReportOutlined";
import { useWaitingCount, type Feature } from "@ronda/views";

export const feature: Feature = {
  routes: [
    {
      path: "/dc/dashboard/findings",
      roles: ["company"],
      permission: "finding:read",
      page: () => import("./findings-page").then((m) => m.FindingsPage),
    },
  ],
  menu: [
    {
      path: "/dc/dashboard/findings",
      title: { en: "Findings", id: "Temuan" },
      icon: BugReport,
      order: 20,
      useBadge: useWaitingCount,
    },
  ],
};
