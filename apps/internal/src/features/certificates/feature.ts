import Seal from "@mui/icons-material/WorkspacePremiumOutlined";
import { ADMIN_ROLES, CERTIFICATES_PATH } from "@ronda/domain";
import type { Feature } from "@ronda/views";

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
      group: { en: "Pentests", id: "Pentest" },
      order: 34,
    },
  ],
};
