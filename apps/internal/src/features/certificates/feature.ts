import Seal from "@mui/icons-material/WorkspacePremiumOutlined";
import { ADMIN_ROLES, CERTIFICATES_PATH } from "@ronda/domain";
import type { Feature } from "@ronda/views";
import { MENU_GROUPS } from "../../menu-groups";

const path = CERTIFICATES_PATH;

export const feature: Feature = {
  routes: [
    {
      path,
      roles: ADMIN_ROLES,
      page: () => import("./certificates-page").then((m) => m.CertificatesPage),
    },
  ],
  menu: [
    {
      path,
      title: { en: "Certificates", id: "Sertifikat" },
      icon: Seal,
      group: MENU_GROUPS.pentests,
      order: 34,
    },
  ],
};
