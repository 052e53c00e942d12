import Trophy from "@mui/icons-material/EmojiEventsOutlined";
import type { Feature } from "@ronda/views";
import { MENU_GROUPS } from "../../menu-groups";

const path = "/dc/bounty/leaderboard";

export const feature: Feature = {
  routes: [
    {
      path,
      roles: ["company"],
      permission: "program:read",
      page: () => import("./leaderboard-page").then((m) => m.LeaderboardPage),
    },
  ],
  menu: [
    {
      path,
      title: { en: "Leaderboard", id: "Papan peringkat" },
      icon: Trophy,
      group: MENU_GROUPS.bounty,
      order: 34,
    },
  ],
};
