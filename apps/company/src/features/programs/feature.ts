import FactCheck from "@mui/icons-material/FactCheckOutlined";
import Shield from "@mui/icons-material/ShieldOutlined";
import { loadProgramPage, type Feature } from "@ronda/views";
import { MENU_GROUPS } from "../../menu-groups";

const roles = ["company"] as const;
const permission = "program:read";
const pages = () => import("./programs-pages");

export const feature: Feature = {
  routes: [
    {
      path: "/dc/bounty/program",
      roles,
      permission,
      page: () => pages().then((m) => m.BountyProgramsPage),
    },
    {
      path: "/dc/bounty/program/detail/:id/:type?",
      roles,
      permission,
      page: loadProgramPage,
    },
    {
      path: "/dc/assessment/program",
      roles,
      permission,
      page: () => pages().then((m) => m.AssessmentProgramsPage),
    },
    {
      path: "/dc/assessment/program/detail/:id/:type?",
      roles,
      permission,
      page: loadProgramPage,
    },
  ],
  menu: [
    {
      path: "/dc/bounty/program",
      title: { en: "Bounty programs", id: "Program bounty" },
      icon: Shield,
      group: MENU_GROUPS.bounty,
      order: 30,
    },
    {
      path: "/dc/assessment/program",
      title: { en: "Assessments", id: "Asesmen" },
      icon: FactCheck,
      group: MENU_GROUPS.pentests,
      order: 40,
    },
  ],
};
