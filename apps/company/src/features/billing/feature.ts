import Wallet from "@mui/icons-material/AccountBalanceWalletOutlined";
import { BILLING_PATH, topUpPath } from "@ronda/domain";
import type { Feature } from "@ronda/views";
import { MENU_GROUPS } from "../../menu-groups";
import { TAB_PATHS } from "./paths";

const access = { roles: ["company"], permission: "wallet:read" } as const;
const pages = () => import("./billing-pages");

export const feature: Feature = {
  routes: [
    {
      ...access,
      path: TAB_PATHS.overview,
      page: () => pages().then((m) => m.OverviewPage),
    },
    {
      ...access,
      path: TAB_PATHS.topUps,
      page: () => pages().then((m) => m.TopUpsPage),
    },
    {
      ...access,
      path: TAB_PATHS.statement,
      page: () => pages().then((m) => m.StatementPage),
    },
    {
      ...access,
      path: topUpPath("company", ":id"),
      page: () => import("./top-up-page").then((m) => m.TopUpPage),
    },
  ],
  menu: [
    {
      path: BILLING_PATH,
      title: { en: "Billing", id: "Penagihan" },
      icon: Wallet,
      group: MENU_GROUPS.company,
      order: 75,
    },
  ],
};
