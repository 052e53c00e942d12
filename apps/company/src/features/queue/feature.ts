import Inbox from "@mui/icons-material/InboxOutlined";
import Results from "@mui/icons-material/PlagiarismOutlined";
import type { Feature } from "@ronda/views";
import { MENU_GROUPS } from "../../menu-groups";
import { ASSESSMENT_TITLE, TITLE } from "./title";

const BOUNTY_PATH = "/dc/bounty/submission";
const ASSESSMENT_PATH = "/dc/assessment/submission";
const access = { roles: ["company"], permission: "finding:read" } as const;
const pages = () => import("./queue-page");

export const feature: Feature = {
  routes: [
    {
      path: BOUNTY_PATH,
      ...access,
      page: () => pages().then((m) => m.SubmissionsPage),
    },
    {
      path: ASSESSMENT_PATH,
      ...access,
      page: () => pages().then((m) => m.AssessmentSubmissionsPage),
    },
  ],
  menu: [
    {
      path: BOUNTY_PATH,
      title: TITLE,
      icon: Inbox,
      group: MENU_GROUPS.bounty,
      order: 32,
    },
    {
      path: ASSESSMENT_PATH,
      title: ASSESSMENT_TITLE,
      icon: Results,
      group: MENU_GROUPS.pentests,
      order: 42,
    },
  ],
};
