import Folder from "@mui/icons-material/FolderOutlined";
import { projectPath, PROJECTS_PATH } from "@ronda/domain";
import type { Feature } from "@ronda/views";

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
      order: 60,
      group: { en: "Attack surface", id: "Permukaan serangan" },
    },
  ],
};
