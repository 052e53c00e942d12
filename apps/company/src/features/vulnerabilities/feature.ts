import Shield from "@mui/icons-material/GppMaybeOutlined";
import { VULNERABILITIES_PATH, vulnerabilityPath } from "@ronda/domain";
import { loadVulnerabilityPage, type Feature } from "@ronda/views";
import { MENU_GROUPS } from "../../menu-groups";

const access = { roles: ["company"], permission: "scan:read" } as const;

export const feature: Feature = {
  routes: [
    {
      ...access,
      path: VULNERABILITIES_PATH,
      page: () =>
        import("./vulnerabilities-page").then((m) => m.VulnerabilitiesPage),
    },
    {
      ...access,
      path: vulnerabilityPath("company", ":id"),
      page: loadVulnerabilityPage,
    },
  ],
  menu: [
    {
      path: VULNERABILITIES_PATH,
      title: { en: "Vulnerabilities", id: "Kerentanan" },
      icon: Shield,
      group: MENU_GROUPS.surface,
      order: 61,
    },
  ],
};
