import Business from "@mui/icons-material/ApartmentOutlined";
import { companyPath, STAFF_ROLES } from "@ronda/domain";
import type { Feature } from "@ronda/views";
import { COMPANIES_PATH } from "../../accounts/paths";

export const feature: Feature = {
  routes: [
    {
      path: COMPANIES_PATH,
      roles: STAFF_ROLES,
      page: () => import("./companies-page").then((m) => m.CompaniesPage),
    },
    {
      path: companyPath(":id/:tab?"),
      roles: STAFF_ROLES,
      page: () => import("./detail/company-page").then((m) => m.CompanyPage),
    },
  ],
  menu: [
    {
      path: COMPANIES_PATH,
      title: { en: "Companies", id: "Perusahaan" },
      icon: Business,
      order: 23,
    },
  ],
};
