import BugReport from "@mui/icons-material/BugReportOutlined";
import { useWaitingCount, type Feature } from "@ronda/views";

export const feature: Feature = {
  routes: [
    {
      path: "/dg/submission/:type?",
      roles: ["guardian"],
      page: () => import("./submissions-page").then((m) => m.SubmissionsPage),
    },
  ],
  menu: [
    {
      path: "/dg/submission",
      title: { en: "Submissions", id: "Temuan" },
      icon: BugReport,
      order: 30,
      useBadge: useWaitingCount,
    },
  ],
};
