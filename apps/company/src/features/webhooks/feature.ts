import Webhook from "@mui/icons-material/WebhookRounded";
import { webhookPath, WEBHOOKS_PATH } from "@ronda/domain";
import type { Feature } from "@ronda/views";
import { MENU_GROUPS } from "../../menu-groups";

const access = {
  roles: ["company"],
  permission: "sysconfig:webhooks",
} as const;

export const feature: Feature = {
  routes: [
    {
      ...access,
      path: WEBHOOKS_PATH,
      page: () => import("./webhooks-page").then((m) => m.WebhooksPage),
    },
    {
      ...access,
      path: webhookPath(":id"),
      page: () => import("./webhook-page").then((m) => m.WebhookPage),
    },
  ],
  menu: [
    {
      path: WEBHOOKS_PATH,
      title: { en: "Webhooks", id: "Webhook" },
      icon: Webhook,
      group: MENU_GROUPS.company,
      order: 85,
    },
  ],
};
