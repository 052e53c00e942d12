import { DELIVERY_STATUSES, WEBHOOK_LIMITS } from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Done, IdParams } from "./fields";
import { listQuery, PageFacts } from "./list";
import { Webhook, WebhookDelivery, WebhookFields } from "./webhook-records";

const readers = {
  roles: ["company"],
  permission: "sysconfig:webhooks",
} as const;
const access = { ...readers, inPerson: true } as const;

const OneWebhook = z.object({ webhook: Webhook });
const WebhookWithSecret = OneWebhook.extend({
  secret: z.string().describe("Signs its deliveries. Shown only this once."),
});
export type WebhookWithSecret = z.infer<typeof WebhookWithSecret>;

export const listWebhooks = endpoint({
  method: "GET",
  path: "/integration/company/webhook/list",
  summary: "All the company's webhooks, by name",
  access: readers,
  response: z.object({
    webhook: z.array(Webhook),
    allowed_actions: z.array(z.enum(["create"])),
  }),
});

export const getWebhook = endpoint({
  method: "GET",
  path: "/integration/company/webhook/detail/:id",
  summary: "One webhook",
  access: readers,
  params: IdParams,
  response: OneWebhook,
});

export const createWebhook = endpoint({
  method: "POST",
  path: "/integration/company/webhook/create",
  summary: "Add a webhook, which sends only what the caller may read",
  access,
  body: WebhookFields.partial({ format: true, include_titles: true }),
  response: WebhookWithSecret,
});

export const changeWebhook = endpoint({
  method: "PUT",
  path: "/integration/company/webhook/update/:id",
  summary: "Change a webhook, which then sends only what the caller may read",
  access,
  params: IdParams,
  body: WebhookFields.partial(),
  response: OneWebhook,
});

export const pauseWebhook = endpoint({
  method: "POST",
  path: "/integration/company/webhook/pause/:id",
  summary: "Stop a webhook, and give up its waiting deliveries",
  access,
  params: IdParams,
  response: OneWebhook,
});

export const resumeWebhook = endpoint({
  method: "POST",
  path: "/integration/company/webhook/resume/:id",
  summary: "Start a webhook again, to send only what the caller may read",
  access,
  params: IdParams,
  response: OneWebhook,
});

export const rotateWebhookSecret = endpoint({
  method: "POST",
  path: "/integration/company/webhook/rotate-secret/:id",
  summary: `Give a webhook a new secret. The old one also signs for ${WEBHOOK_LIMITS.overlapHours} hours`,
  access,
  params: IdParams,
  response: WebhookWithSecret,
});

export const deleteWebhook = endpoint({
  method: "DELETE",
  path: "/integration/company/webhook/delete/:id",
  summary: "Delete a webhook and its log",
  access,
  params: IdParams,
  response: Done,
});

export const testWebhook = endpoint({
  method: "POST",
  path: "/integration/company/webhook/test/:id",
  summary: "Queue a test message, which is tried once, even while paused",
  access,
  params: IdParams,
  response: Done,
  hourlyLimit: 60,
});

export const listWebhookDeliveries = endpoint({
  method: "GET",
  path: "/integration/company/delivery/list/:id",
  summary: "A webhook's deliveries about records that the caller may read",
  access: readers,
  params: IdParams,
  query: listQuery({
    filters: { status: z.enum(DELIVERY_STATUSES) },
    sorts: ["created_at"],
    defaultSort: "-created_at",
  }).omit({ search: true }),
  response: PageFacts.extend({ delivery: z.array(WebhookDelivery) }),
});

export const replayWebhookDelivery = endpoint({
  method: "POST",
  path: "/integration/company/delivery/replay/:id",
  summary: "Send a delivery again now, with the same webhook-id",
  access,
  params: IdParams,
  response: Done,
  hourlyLimit: 600,
});
