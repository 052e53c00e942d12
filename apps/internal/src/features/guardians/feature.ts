import People from "@mui/icons-material/PeopleOutlined";
import { ADMIN_ROLES, guardianPath, STAFF_ROLES } from "@ronda/domain";
import type { Feature } from "@ronda/views";
import { useKycQueueHead } from "../../accounts/endpoints";
import { GUARDIANS_PATH, KYC_QUEUE_PATH } from "../../accounts/paths";

export const feature: Feature = {
  routes: [
    {
      path: GUARDIANS_PATH,
      roles: STAFF_ROLES,
      page: () => import("./guardians-page").then((m) => m.GuardiansPage),
    },
    {
      path: KYC_QUEUE_PATH,
      roles: ADMIN_ROLES,
      page: () => import("./guardians-page").then((m) => m.GuardiansPage),
    },
    {
      path: guardianPath(":id/:tab?"),
      roles: STAFF_ROLES,
      page: () => import("./detail/guardian-page").then((m) => m.GuardianPage),
    },
  ],
  menu: [
    {
      path: GUARDIANS_PATH,
      title: { en: "Guardians", id: "Guardian" },
      icon: People,
      order: 24,
      useBadge: () => useKycQueueHead().data?.count,
    },
  ],
};
