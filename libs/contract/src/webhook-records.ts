import {
  DELIVERY_STATUSES,
  PAUSE_CAUSES,
  TEST_EVENT,
  WEBHOOK_EVENTS,
  WEBHOOK_FORMATS,
  WEBHOOK_LIMITS,
} from "@ronda/domain";
import { z } from "zod";
import { Id, plainText, saying, Timestamp } from "./fields";

const WebhookUrl = plainText(WEBHOOK_LIMITS.url)
  .refine((text) => /^https:\/\/\S+$/i.test(text) && URL.canParse(text), {
    abort: true,
    ...saying({
      en: "Give a whole address that starts with https://",
      id: "Isi alamat lengkap yang diawali https://",
    }),
  })
  .refine(
    (text) => !/^https:\/\/[^/?#]*@/i.test(text),
    saying({
      en: "A user name or password before the host is not sent. Put a token in the path or the query.",
      id: "Nama pengguna atau kata sandi sebelum host tidak dikirim. Letakkan token di path atau query.",
    }),
  )
  .meta({
    description: "It is kept secret: answers give only its host.",
    examples: ["https://tracker.example/hooks/ronda"],
  });

export const WebhookFields = z.object({
  name: plainText(WEBHOOK_LIMITS.name).min(1),
  url: WebhookUrl,
  format: z.enum(WEBHOOK_FORMATS),
  events: z
    .array(z.enum(WEBHOOK_EVENTS))
    .max(WEBHOOK_EVENTS.length)
    .refine(
      (events) => events.length > 0,
      saying({
        en: "Pick at least one event.",
        id: "Pilih setidaknya satu peristiwa.",
      }),
    ),
  include_titles: z.boolean(),
});
export type WebhookFields = z.output<typeof WebhookFields>;

export const Webhook = z.object({
  _id: Id,
  name: z.string(),
  host: z.string(),
  format: z.enum(WEBHOOK_FORMATS),
  events: z.array(z.enum(WEBHOOK_EVENTS)),
  include_titles: z.boolean(),
  saved_by: z.string().describe("It sends only what this member may read."),
  pause_cause: z.enum(PAUSE_CAUSES).nullable(),
  is_failing: z.boolean().describe("Its last attempt at an event failed."),
  old_secret_until: Timestamp.nullable(),
  created_at: Timestamp,
  allowed_actions: z.array(
    z.enum(["edit", "test", "pause", "resume", "rotate_secret", "delete"]),
  ),
});
export type Webhook = z.infer<typeof Webhook>;

export const WebhookDelivery = z.object({
  _id: Id.describe("Sent as webhook-id."),
  type: z.enum([...WEBHOOK_EVENTS, TEST_EVENT]),
  reference: z.string().nullable(),
  payload: z.string().describe("The event as JSON, without any title."),
  status: z.enum(DELIVERY_STATUSES),
  attempts: z.int(),
  created_at: Timestamp,
  last_tried_at: Timestamp.nullable(),
  next_try_at: Timestamp.nullable(),
  answer_status: z.int().nullable(),
  answer: z.string().nullable().describe("The start of the last answer."),
  error: z.string().nullable(),
  allowed_actions: z.array(z.enum(["replay"])),
});
export type WebhookDelivery = z.infer<typeof WebhookDelivery>;
