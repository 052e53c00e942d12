import { checklistPath } from "@ronda/domain";
import { loadChecklistPage, type Feature } from "@ronda/views";

export const feature: Feature = {
  routes: [
    {
      path: checklistPath(":id"),
      roles: ["guardian"],
      page: loadChecklistPage,
    },
  ],
};
