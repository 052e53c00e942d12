import Radar from "@mui/icons-material/RadarRounded";
import { ADMIN_ROLES, ENGINE_PATHS, STAFF_ROLES } from "@ronda/domain";
import type { Feature } from "@ronda/views";

const path = ENGINE_PATHS.internal;

export const feature: Feature = {
  routes: [
    {
      path,
      roles: STAFF_ROLES,
      page: () => import("./engine-page").then((m) => m.EnginePage),
    },
    {
      path: `${path}/detail/:id`,
      roles: ADMIN_ROLES,
      page: () => import("./scan-detail-page").then((m) => m.ScanDetailPage),
    },
  ],
  menu: [
    {
      path,
      title: { en: "Scan engine", id: "Mesin pemindai" },
      icon: Radar,
      order: 28,
    },
  ],
};
