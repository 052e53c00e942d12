import { defineMutation, defineQuery } from "@ronda/api-client";
import * as contract from "@ronda/contract";

const reads = { provides: ["Webhook"] } as const;
const writes = { invalidates: ["Webhook"] } as const;

/** Deliveries leave in the background, and nothing signals that they have. */
export const WATCHED = { pollingInterval: 3000, skipPollingIfUnfocused: true };

export const useWebhooks = defineQuery(contract.listWebhooks, {
  provides: ["Webhook", "WebhookList"],
});
export const useWebhook = defineQuery(contract.getWebhook, reads);
export const useDeliveries = defineQuery(contract.listWebhookDeliveries, reads);

export const useCreateWebhook = defineMutation(contract.createWebhook, writes);
export const useChangeWebhook = defineMutation(contract.changeWebhook, writes);
export const usePauseWebhook = defineMutation(contract.pauseWebhook, writes);
export const useResumeWebhook = defineMutation(contract.resumeWebhook, writes);
export const useRotateSecret = defineMutation(
  contract.rotateWebhookSecret,
  writes,
);
export const useTestWebhook = defineMutation(contract.testWebhook, writes);
export const useReplayDelivery = defineMutation(
  contract.replayWebhookDelivery,
  writes,
);
/** Its own page, which is still open, must not ask for it again. */
export const useDeleteWebhook = defineMutation(contract.deleteWebhook, {
  invalidates: ["WebhookList"],
});
