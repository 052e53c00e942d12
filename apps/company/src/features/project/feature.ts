import { PROJECT_REQUEST_PATH } from "@ronda/domain";
import type { Feature } from "@ronda/views";

/** The top bar leads to it. */
export const feature: Feature = {
  routes: [
    {
      path: PROJECT_REQUEST_PATH,
      roles: ["company"],
      permission: "program:manage",
      page: () => import("./project-page").then((m) => m.ProjectPage),
    },
  ],
};
