import Checklist from "@mui/icons-material/ChecklistRounded";
import { ADMIN_ROLES } from "@ronda/domain";
import type { Feature } from "@ronda/views";
import { MENU_GROUPS } from "../../menu-groups";
import { CHECKLISTS_PATH, editorPath } from "./paths";

export const feature: Feature = {
  routes: [
    {
      path: CHECKLISTS_PATH,
      roles: ADMIN_ROLES,
      page: () => import("./checklists-page").then((m) => m.ChecklistsPage),
    },
    {
      path: editorPath(":id?"),
      roles: ADMIN_ROLES,
      page: () => import("./editor/editor-page").then((m) => m.EditorPage),
    },
  ],
  menu: [
    {
      path: CHECKLISTS_PATH,
      title: { en: "Checklists", id: "Checklist" },
      icon: Checklist,
      order: 35,
      group: MENU_GROUPS.pentests,
    },
  ],
};
