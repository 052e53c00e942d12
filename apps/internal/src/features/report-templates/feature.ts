import Article from "@mui/icons-material/ArticleOutlined";
import { ADMIN_ROLES } from "@ronda/domain";
import type { Feature } from "@ronda/views";
import { MENU_GROUPS } from "../../menu-groups";
import { TITLE } from "./title";

const path = "/di/template";

export const feature: Feature = {
  routes: [
    {
      path,
      roles: ADMIN_ROLES,
      page: () => import("./templates-page").then((m) => m.TemplatesPage),
    },
  ],
  menu: [
    {
      path,
      title: TITLE,
      icon: Article,
      order: 37,
      group: MENU_GROUPS.pentests,
    },
  ],
};
