import Webhook from "@mui/icons-material/WebhookRounded";
import { webhookPath, WEBHOOKS_PATH } from "@ronda/domain";
import type { Feature } from "@ronda/views";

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
      order: 85,
    },
  ],
};
