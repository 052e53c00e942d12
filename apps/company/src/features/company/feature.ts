import Business from "@mui/icons-material/BusinessOutlined";
import type { Feature } from "@ronda/views";

export const feature: Feature = {
  routes: [
    {
      path: "/dc/setting/company",
      roles: ["company"],
      page: () => import("./company-page").then((m) => m.CompanyPage),
    },
  ],
  accountMenu: [
    {
      path: "/dc/setting/company",
      title: { en: "My Company", id: "Perusahaan Saya" },
      icon: Business,
      order: 20,
    },
  ],
};
