import Inventory from "@mui/icons-material/DnsOutlined";
import { ASSETS_PATH } from "@ronda/domain";
import type { Feature } from "@ronda/views";
import { MENU_GROUPS } from "../../menu-groups";

const roles = ["company"] as const;
const permission = "program:read";

export const feature: Feature = {
  routes: [
    {
      path: ASSETS_PATH,
      roles,
      permission,
      page: () => import("./assets-page").then((m) => m.AssetsPage),
    },
    {
      path: `${ASSETS_PATH}/:id`,
      roles,
      permission,
      page: () => import("./asset-page").then((m) => m.AssetPage),
    },
  ],
  menu: [
    {
      path: ASSETS_PATH,
      title: { en: "Assets", id: "Aset" },
      icon: Inventory,
      group: MENU_GROUPS.company,
      order: 70,
    },
  ],
};
