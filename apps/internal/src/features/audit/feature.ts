import History from "@mui/icons-material/HistoryRounded";
import { STAFF_ROLES } from "@ronda/domain";
import type { Feature } from "@ronda/views";

export const feature: Feature = {
  routes: [
    {
      path: "/di/audit",
      roles: STAFF_ROLES,
      page: () => import("./audit-page").then((m) => m.AuditPage),
    },
  ],
  menu: [
    {
      path: "/di/audit",
      title: { en: "Audit log", id: "Log audit" },
      icon: History,
      order: 70,
    },
  ],
};
