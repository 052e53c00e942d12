import { profilingFormPath, profilingPath } from "@ronda/domain";
import type { Feature } from "@ronda/views";

export const feature: Feature = {
  routes: [
    {
      path: profilingPath(":id"),
      roles: ["guardian"],
      page: () => import("./entries-page").then((m) => m.EntriesPage),
    },
    {
      path: profilingFormPath(":id"),
      roles: ["guardian"],
      page: () => import("./report-page").then((m) => m.ReportPage),
    },
  ],
};
