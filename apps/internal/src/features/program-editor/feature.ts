import {
  ADMIN_ROLES,
  engagementEditorPath,
  programEditorPath,
} from "@ronda/domain";
import {
  loadEngagementEditorPage,
  loadProgramEditorPage,
  type Feature,
} from "@ronda/views";

export const feature: Feature = {
  routes: [
    {
      path: programEditorPath("internal", ":id?"),
      roles: ADMIN_ROLES,
      page: loadProgramEditorPage,
    },
    {
      path: engagementEditorPath("internal", ":id?"),
      roles: ADMIN_ROLES,
      page: loadEngagementEditorPage,
    },
  ],
};
