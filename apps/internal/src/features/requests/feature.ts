import Inbox from "@mui/icons-material/MoveToInboxOutlined";
import PriceTag from "@mui/icons-material/SellOutlined";
import { ADMIN_ROLES as roles, requestPath } from "@ronda/domain";
import type { Feature } from "@ronda/views";
import { REQUESTS_PATH, useWaitingRequests } from "../../requests/waiting";
import { MENU_GROUPS } from "../../menu-groups";

const PRICES_PATH = `${REQUESTS_PATH}/prices`;

const useWaitingCount = () => useWaitingRequests().data?.count;

export const feature: Feature = {
  routes: [
    {
      path: REQUESTS_PATH,
      roles,
      page: () => import("./requests-page").then((m) => m.RequestsPage),
    },
    {
      path: requestPath(":id"),
      roles,
      page: () => import("./detail/request-page").then((m) => m.RequestPage),
    },
    {
      path: PRICES_PATH,
      roles,
      page: () => import("./prices/prices-page").then((m) => m.PricesPage),
    },
  ],
  menu: [
    {
      path: REQUESTS_PATH,
      title: { en: "Requests", id: "Permintaan" },
      icon: Inbox,
      order: 21,
      useBadge: useWaitingCount,
    },
    {
      path: PRICES_PATH,
      title: { en: "Prices", id: "Harga" },
      icon: PriceTag,
      order: 38,
      group: MENU_GROUPS.pentests,
    },
  ],
};
