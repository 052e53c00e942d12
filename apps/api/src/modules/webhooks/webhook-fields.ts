import {
  WEBHOOK_EVENT_LABELS as LABELS,
  WEBHOOK_EVENTS,
  type Language,
  type WebhookEvent,
} from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { invalid } from "../../platform/errors";
import { webhookUrls } from "./signing";
import { mayHear } from "./webhooks.policy";
import type { WebhookRow } from "./webhooks.table";

/** It would go quiet about what its new saver may not read, so that is refused. */
export function savedBy(actor: Actor, chosen: WebhookEvent[]) {
  const barred = chosen.find((event) => !mayHear(actor, event));
  if (barred) {
    throw invalid("events", {
      en: `You may not read what "${LABELS[barred].en}" is about. Save the webhook without that event.`,
      id: `Anda tidak dapat membaca data untuk "${LABELS[barred].id}". Simpan webhook tanpa peristiwa itu.`,
    });
  }
  const events = WEBHOOK_EVENTS.filter((event) => chosen.includes(event));
  return { events, saverId: actor.id, language: actor.language };
}

export async function addressColumns(ctx: Context, url: string) {
  return {
    sealedUrl: await webhookUrls.seal(ctx, url),
    host: new URL(url).host,
    failingSince: null,
  };
}

export const NEW_ADDRESS = {
  label: { en: "Address", id: "Alamat" },
  value: { en: "Replaced", id: "Diganti" },
};

/** For the audit log, which never holds an address. */
export function factsOf({ events, hasTitles }: WebhookRow) {
  const list = (language: Language) =>
    events.map((event) => LABELS[event][language]).join(", ");
  return [
    {
      label: { en: "Events", id: "Peristiwa" },
      value: { en: list("en"), id: list("id") },
    },
    {
      label: { en: "Titles", id: "Judul" },
      value: hasTitles
        ? { en: "Sent", id: "Dikirim" }
        : { en: "Not sent", id: "Tidak dikirim" },
    },
  ];
}
