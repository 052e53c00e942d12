import Badge from "@mui/icons-material/BadgeOutlined";
import { ADMIN_ROLES } from "@ronda/domain";
import type { Feature } from "@ronda/views";
import { STAFF_PATH } from "../../accounts/paths";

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
      order: 60,
    },
  ],
};
