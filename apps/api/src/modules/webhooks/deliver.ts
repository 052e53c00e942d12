import {
  subjectOfEvent,
  TEST_EVENT,
  WEBHOOK_LIMITS as LIMITS,
} from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { OutboundError } from "../../platform/outbound/outbound-error";
import { payloadOf } from "./event-data";
import { claimDelivery, offerDeliveries } from "./line";
import { PAUSED } from "./pause";
import { recordAttempt, recordWithheld, type Attempt } from "./record-attempt";
import { signedHeaders, webhookUrls } from "./signing";
import { slackMessageOf } from "./slack-message";
import { tellable } from "./subjects";
import { saversOf } from "./webhook-records";
import type { DeliveryRow, WebhookRow } from "./webhooks.table";

/** Enough that an address which the excerpt starts to quote is read whole. */
const ANSWER_BYTES = 8192;
/** A part of an address that is this long may be its token. */
const TOKEN = /[\w.~%+-]{8,}/g;

const NOT_READABLE = {
  en: "Not sent: the member who saved this webhook could not read the record.",
  id: "Tidak dikirim: anggota yang menyimpan webhook ini tidak dapat membaca datanya.",
};

export async function deliverNext(ctx: Context): Promise<void> {
  const claimed = await claimDelivery(ctx);
  if (!claimed) return;
  await deliver(ctx, claimed.webhook, claimed.delivery);
  await offerDeliveries(ctx);
}

async function deliver(
  ctx: Context,
  webhook: WebhookRow,
  delivery: DeliveryRow,
) {
  const { type, subjectId } = delivery;
  let title: string | undefined;
  if (type !== TEST_EVENT) {
    if (webhook.pauseCause) return recordWithheld(ctx, delivery, PAUSED);
    const saver = (await saversOf(ctx, [webhook]))(webhook);
    const [subject] = saver
      ? await tellable(ctx, saver, subjectOfEvent(type), (id) =>
          eq(id, subjectId),
        ).read()
      : [];
    if (!subject) return recordWithheld(ctx, delivery, NOT_READABLE);
    if (webhook.hasTitles) title = subject.title;
  }
  const body = JSON.stringify(
    webhook.format === "slack"
      ? slackMessageOf(delivery, webhook.language, title)
      : payloadOf(delivery, title),
  );
  await recordAttempt(
    ctx,
    webhook,
    delivery,
    await post(ctx, webhook, delivery.id, body),
  );
}

async function post(
  ctx: Context,
  webhook: WebhookRow,
  id: string,
  body: string,
): Promise<Attempt> {
  const url = new URL(await webhookUrls.open(ctx, webhook.sealedUrl));
  try {
    const answer = await ctx.outbound.request(url, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        ...(await signedHeaders(ctx, webhook, id, body)),
      },
      body,
      seconds: LIMITS.answerSeconds,
      maxBytes: ANSWER_BYTES,
    });
    return {
      status: answer.status,
      excerpt: excerptOf(answer.body, url),
      retryAfter: answer.headers["retry-after"],
    };
  } catch (error) {
    if (error instanceof OutboundError) return { error };
    throw error;
  }
}

/** An error page often quotes the path that it was asked for, which is a secret. */
function excerptOf(answer: Buffer, { pathname, search }: URL) {
  const tokens = (pathname + search).match(TOKEN) ?? [];
  return tokens
    .reduce((text, token) => text.replaceAll(token, "…"), answer.toString())
    .slice(0, LIMITS.answerCharacters);
}
