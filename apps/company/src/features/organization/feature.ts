import Group from "@mui/icons-material/GroupOutlined";
import History from "@mui/icons-material/HistoryRounded";
import { ORGANIZATION_PATH } from "@ronda/domain";
import type { Feature } from "@ronda/views";
import { MENU_GROUPS } from "../../menu-groups";
import { tabPath } from "./tabs";

const roles = ["company"] as const;
const page = () =>
  import("./organization-page").then((m) => m.OrganizationPage);

export const feature: Feature = {
  routes: [
    {
      path: `${ORGANIZATION_PATH}/:type?`,
      roles,
      permission: "team:read",
      page,
    },
    // A route of its own, for an auditor who may not see the team.
    { path: tabPath("audit"), roles, permission: "audit:read", page },
  ],
  menu: [
    {
      path: ORGANIZATION_PATH,
      title: { en: "Organization", id: "Organisasi" },
      icon: Group,
      group: MENU_GROUPS.company,
      order: 80,
    },
    {
      path: tabPath("audit"),
      title: { en: "Audit log", id: "Log audit" },
      icon: History,
      group: MENU_GROUPS.company,
      order: 90,
    },
  ],
};
