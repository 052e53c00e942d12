import History from "@mui/icons-material/HistoryRounded";
import { STAFF_ROLES } from "@ronda/domain";
import type { Feature } from "@ronda/views";
import { MENU_GROUPS } from "../../menu-groups";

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
      group: MENU_GROUPS.platform,
      order: 70,
    },
  ],
};
