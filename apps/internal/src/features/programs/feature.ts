import Shield from "@mui/icons-material/ShieldOutlined";
import { STAFF_ROLES } from "@ronda/domain";
import { loadProgramPage, type Feature } from "@ronda/views";
import { usePendingCount } from "./use-pending-count";

export const feature: Feature = {
  routes: [
    {
      path: "/di/program",
      roles: STAFF_ROLES,
      page: () => import("./programs-page").then((m) => m.ProgramsPage),
    },
    {
      path: "/di/program/detail/:id/:type?/:scanId?",
      roles: STAFF_ROLES,
      page: loadProgramPage,
    },
  ],
  menu: [
    {
      path: "/di/program",
      title: { en: "Programs", id: "Program" },
      icon: Shield,
      order: 22,
      useBadge: usePendingCount,
    },
  ],
};
