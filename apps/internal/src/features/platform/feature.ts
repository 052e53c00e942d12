import Mail from "@mui/icons-material/MailOutlined";
import Medal from "@mui/icons-material/MilitaryTechOutlined";
import Tune from "@mui/icons-material/TuneOutlined";
import Web from "@mui/icons-material/WebOutlined";
import { ADMIN_ROLES, STAFF_ROLES } from "@ronda/domain";
import type { Feature } from "@ronda/views";
import { PLATFORM_PATHS } from "../../installation/paths";
import { MENU_GROUPS } from "../../menu-groups";
import { TAB_TITLES } from "./titles";

export const feature: Feature = {
  routes: [
    {
      path: PLATFORM_PATHS.platform,
      roles: STAFF_ROLES,
      page: () =>
        import("./configuration/configuration-page").then(
          (m) => m.ConfigurationPage,
        ),
    },
    {
      path: PLATFORM_PATHS.site,
      roles: ADMIN_ROLES,
      page: () => import("./site/site-page").then((m) => m.SitePage),
    },
    {
      path: PLATFORM_PATHS.ranks,
      roles: STAFF_ROLES,
      page: () => import("./ranks/ranks-page").then((m) => m.RanksPage),
    },
    {
      path: PLATFORM_PATHS.mail,
      roles: ADMIN_ROLES,
      page: () => import("./mail/mail-page").then((m) => m.MailPage),
    },
  ],
  menu: (
    [
      { tab: "platform", icon: Tune, order: 80 },
      { tab: "site", icon: Web, order: 81 },
      { tab: "ranks", icon: Medal, order: 82 },
      { tab: "mail", icon: Mail, order: 84 },
    ] as const
  ).map(({ tab, ...entry }) => ({
    ...entry,
    path: PLATFORM_PATHS[tab],
    title: TAB_TITLES[tab],
    group: MENU_GROUPS.platform,
  })),
};
