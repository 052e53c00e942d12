import Verified from "@mui/icons-material/VerifiedUserOutlined";
import { OWNERSHIP_PATH } from "@ronda/domain";
import type { Feature } from "@ronda/views";
import { MENU_GROUPS } from "../../menu-groups";

export const feature: Feature = {
  routes: [
    {
      path: OWNERSHIP_PATH,
      roles: ["company"],
      permission: "scan:read",
      page: () => import("./ownership-page").then((m) => m.OwnershipPage),
    },
  ],
  menu: [
    {
      path: OWNERSHIP_PATH,
      title: { en: "Ownership", id: "Kepemilikan" },
      icon: Verified,
      group: MENU_GROUPS.surface,
      order: 63,
    },
  ],
};
