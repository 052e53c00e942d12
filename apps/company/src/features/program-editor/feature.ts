import { engagementEditorPath, programEditorPath } from "@ronda/domain";
import {
  loadEngagementEditorPage,
  loadProgramEditorPage,
  type Feature,
} from "@ronda/views";

export const feature: Feature = {
  routes: [
    {
      path: programEditorPath("company", ":id?"),
      roles: ["company"],
      permission: "program:manage",
      page: loadProgramEditorPage,
    },
    {
      path: engagementEditorPath("company", ":id?"),
      roles: ["company"],
      permission: "program:manage",
      page: loadEngagementEditorPage,
    },
  ],
};
