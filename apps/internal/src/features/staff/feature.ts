import Badge from "@mui/icons-material/BadgeOutlined";
import { ADMIN_ROLES } from "@ronda/domain";
import type { Feature } from "@ronda/views";
import { STAFF_PATH } from "../../accounts/paths";
import { MENU_GROUPS } from "../../menu-groups";

export const feature: Feature = {
  routes: [
    {
      path: STAFF_PATH,
      roles: ADMIN_ROLES,
      page: () => import("./staff-page").then((m) => m.StaffPage),
    },
  ],
  menu: [
    {
      path: STAFF_PATH,
      title: { en: "Staff", id: "Staf" },
      icon: Badge,
      group: MENU_GROUPS.platform,
      order: 60,
    },
  ],
};
