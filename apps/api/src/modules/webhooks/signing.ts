import { randomBytes } from "node:crypto";
import { Webhook } from "standardwebhooks";
import type { Context } from "../../platform/context";
import { sealed } from "../../platform/sealed";
import type { WebhookRow } from "./webhooks.table";

export const webhookUrls = sealed("webhook address");
const secrets = sealed("webhook secret");

export async function newSecret(ctx: Context) {
  const secret = `whsec_${randomBytes(32).toString("base64")}`;
  return { secret, sealedSecret: await secrets.seal(ctx, secret) };
}

/** Null once the replaced secret has stopped signing. */
export const overlapEndOf = ({ oldSecretUntil }: WebhookRow, now: Date) =>
  oldSecretUntil && oldSecretUntil > now ? oldSecretUntil : null;

/** Those of the Standard Webhooks specification. */
export async function signedHeaders(
  ctx: Context,
  webhook: WebhookRow,
  id: string,
  body: string,
) {
  const now = ctx.now();
  const boxes = [webhook.sealedSecret];
  if (webhook.sealedOldSecret && overlapEndOf(webhook, now))
    boxes.push(webhook.sealedOldSecret);
  const signatures = await Promise.all(
    boxes.map(async (box) =>
      new Webhook(await secrets.open(ctx, box)).sign(id, now, body),
    ),
  );
  return {
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
    "webhook-signature": signatures.join(" "),
  };
}
