import Radar from "@mui/icons-material/RadarRounded";
import { ENGINE_PATHS } from "@ronda/domain";
import type { Feature } from "@ronda/views";
import { MENU_GROUPS } from "../../menu-groups";

const path = ENGINE_PATHS.company;
const access = { roles: ["company"], permission: "scan:read" } as const;

export const feature: Feature = {
  routes: [
    {
      path,
      ...access,
      page: () => import("./engine-page").then((m) => m.EnginePage),
    },
    {
      path: `${path}/detail/:id?`,
      ...access,
      page: () => import("./scan-detail-page").then((m) => m.ScanDetailPage),
    },
  ],
  menu: [
    {
      path,
      title: { en: "Scan engine", id: "Mesin pemindai" },
      icon: Radar,
      group: MENU_GROUPS.surface,
      order: 62,
    },
  ],
};
