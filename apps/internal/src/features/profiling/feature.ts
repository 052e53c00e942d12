import TravelExplore from "@mui/icons-material/TravelExploreOutlined";
import { profilingReviewPath, STAFF_ROLES } from "@ronda/domain";
import type { Feature } from "@ronda/views";
import { MENU_GROUPS } from "../../menu-groups";
import { PROFILING_PATH } from "./paths";
import { useWaitingCount } from "./use-waiting-count";

export const feature: Feature = {
  routes: [
    {
      path: PROFILING_PATH,
      roles: STAFF_ROLES,
      page: () => import("./programs-page").then((m) => m.ProgramsPage),
    },
    {
      path: profilingReviewPath(":id/:type?"),
      roles: STAFF_ROLES,
      page: () => import("./review-page").then((m) => m.ReviewPage),
    },
  ],
  menu: [
    {
      path: PROFILING_PATH,
      title: { en: "Profiling", id: "Profiling" },
      icon: TravelExplore,
      order: 33,
      group: MENU_GROUPS.pentests,
      useBadge: useWaitingCount,
    },
  ],
};
