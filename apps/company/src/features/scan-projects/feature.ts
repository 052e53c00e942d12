import Folder from "@mui/icons-material/FolderOutlined";
import { projectPath, PROJECTS_PATH } from "@ronda/domain";
import type { Feature } from "@ronda/views";
import { MENU_GROUPS } from "../../menu-groups";

const roles = ["company"] as const;
const permission = "scan:read";

export const feature: Feature = {
  routes: [
    {
      path: PROJECTS_PATH,
      roles,
      permission,
      page: () => import("./projects-page").then((m) => m.ProjectsPage),
    },
    {
      path: projectPath(":id"),
      roles,
      permission,
      page: () => import("./project-page").then((m) => m.ProjectPage),
    },
  ],
  menu: [
    {
      path: PROJECTS_PATH,
      title: { en: "Projects", id: "Proyek" },
      icon: Folder,
      group: MENU_GROUPS.surface,
      order: 60,
    },
  ],
};
