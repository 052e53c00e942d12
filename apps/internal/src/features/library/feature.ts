import LibraryBooks from "@mui/icons-material/LibraryBooksOutlined";
import { ADMIN_ROLES } from "@ronda/domain";
import type { Feature } from "@ronda/views";
import { MENU_GROUPS } from "../../menu-groups";
import { LIBRARY_PATH, writeUpPath } from "./paths";

export const feature: Feature = {
  routes: [
    {
      path: LIBRARY_PATH,
      roles: ADMIN_ROLES,
      page: () => import("./library-page").then((m) => m.LibraryPage),
    },
    {
      path: writeUpPath(":id?"),
      roles: ADMIN_ROLES,
      page: () => import("./editor-page").then((m) => m.EditorPage),
    },
  ],
  menu: [
    {
      path: LIBRARY_PATH,
      title: { en: "Finding library", id: "Pustaka temuan" },
      icon: LibraryBooks,
      order: 36,
      group: MENU_GROUPS.pentests,
    },
  ],
};
