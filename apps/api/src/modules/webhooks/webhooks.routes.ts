import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { listDeliveries } from "./deliveries.queries";
import {
  changeWebhook,
  createWebhook,
  deleteWebhook,
  resumeWebhook,
  rotateSecret,
} from "./manage-webhooks";
import { pauseWebhook } from "./pause";
import { replayDelivery, sendTest } from "./send-by-hand";
import { listWebhooks, readWebhook } from "./webhooks.queries";

export const webhookRoutes = [
  route(contract.listWebhooks, (ctx, { actor }) => listWebhooks(ctx, actor)),

  route(contract.getWebhook, async (ctx, { actor, params }) => ({
    webhook: await readWebhook(ctx, actor, params.id),
  })),

  route(contract.createWebhook, async (ctx, { actor, body }) => {
    const { id, secret } = await createWebhook(ctx, actor, body);
    return { webhook: await readWebhook(ctx, actor, id), secret };
  }),

  route(contract.changeWebhook, async (ctx, { actor, params, body }) => {
    await changeWebhook(ctx, actor, params.id, body);
    return { webhook: await readWebhook(ctx, actor, params.id) };
  }),

  route(contract.pauseWebhook, async (ctx, { actor, params }) => {
    await pauseWebhook(ctx, actor, params.id);
    return { webhook: await readWebhook(ctx, actor, params.id) };
  }),

  route(contract.resumeWebhook, async (ctx, { actor, params }) => {
    await resumeWebhook(ctx, actor, params.id);
    return { webhook: await readWebhook(ctx, actor, params.id) };
  }),

  route(contract.rotateWebhookSecret, async (ctx, { actor, params }) => {
    const secret = await rotateSecret(ctx, actor, params.id);
    return { webhook: await readWebhook(ctx, actor, params.id), secret };
  }),

  route(contract.deleteWebhook, async (ctx, { actor, params }) => {
    await deleteWebhook(ctx, actor, params.id);
    return {};
  }),

  route(contract.testWebhook, async (ctx, { actor, params }) => {
    await sendTest(ctx, actor, params.id);
    return {};
  }),

  route(contract.listWebhookDeliveries, (ctx, { actor, params, query }) =>
    listDeliveries(ctx, actor, params.id, query),
  ),

  route(contract.replayWebhookDelivery, async (ctx, { actor, params }) => {
    await replayDelivery(ctx, actor, params.id);
    return {};
  }),
];
