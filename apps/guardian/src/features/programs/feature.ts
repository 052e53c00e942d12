import Explore from "@mui/icons-material/ExploreOutlined";
import { loadProgramPage, type Feature } from "@ronda/views";

export const feature: Feature = {
  routes: [
    {
      path: "/dg/program/:type?",
      roles: ["guardian"],
      page: () => import("./programs-page").then((m) => m.ProgramsPage),
    },
    {
      path: "/dg/program/detail/:id",
      roles: ["guardian"],
      page: loadProgramPage,
    },
  ],
  menu: [
    {
      path: "/dg/program",
      title: { en: "Programs", id: "Program" },
      icon: Explore,
      order: 20,
    },
  ],
};
