import { ALERT_LIMITS } from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Id, IdParams, plainText, saying, Timestamp } from "./fields";
import { ALERT_READERS, RESPONSE_MANAGERS } from "./incident-access";

const access = { ...RESPONSE_MANAGERS, inPerson: true } as const;

function isTimeZone(timeZone: string) {
  try {
    return !!new Intl.DateTimeFormat("en", { timeZone });
  } catch {
    return false;
  }
}

export const AlertSourceFields = z.object({
  name: plainText(ALERT_LIMITS.sourceName).min(1),
  time_zone: plainText(64)
    .refine(
      isTimeZone,
      saying({
        en: "Name a time zone, such as Asia/Jakarta.",
        id: "Isi nama zona waktu, misalnya Asia/Jakarta.",
      }),
    )
    .describe("An IANA name. It applies to times that have no offset."),
});
export type AlertSourceFields = z.output<typeof AlertSourceFields>;

export const AlertSource = z.object({
  _id: Id,
  name: z.string(),
  time_zone: z.string(),
  key_hint: z.string().nullable().describe("The key's end. Null once revoked."),
  created_at: Timestamp,
  last_received_at: Timestamp.nullable(),
  allowed_actions: z.array(z.enum(["edit", "replace_key", "revoke", "upload"])),
});
export type AlertSource = z.infer<typeof AlertSource>;

const OneSource = z.object({ source: AlertSource });
const KeyedSource = OneSource.extend({
  key: z.string().describe("Shown only this once."),
});
export type KeyedSource = z.infer<typeof KeyedSource>;

export const listAlertSources = endpoint({
  method: "GET",
  path: "/incident/company/source/list",
  summary: "All the company's sources of alerts, by name",
  access: ALERT_READERS,
  response: z.object({
    source: z.array(AlertSource),
    allowed_actions: z.array(z.enum(["create"])),
  }),
});

export const createAlertSource = endpoint({
  method: "POST",
  path: "/incident/company/source/create",
  summary: "Add a source of alerts, with its key",
  access,
  body: AlertSourceFields.extend({
    time_zone: AlertSourceFields.shape.time_zone.default("Asia/Jakarta"),
  }),
  response: KeyedSource,
});

export const changeAlertSource = endpoint({
  method: "PUT",
  path: "/incident/company/source/update/:id",
  summary: "Rename a source, or change the zone of its later alerts",
  access,
  params: IdParams,
  body: AlertSourceFields.partial(),
  response: OneSource,
});

export const replaceSourceKey = endpoint({
  method: "POST",
  path: "/incident/company/source/replace-key/:id",
  summary: "Give a source a new key. The old one stops at once",
  access,
  params: IdParams,
  response: KeyedSource,
});

export const revokeSourceKey = endpoint({
  method: "POST",
  path: "/incident/company/source/revoke/:id",
  summary: "Stop a source's key at once. Its alerts stay",
  access,
  params: IdParams,
  response: OneSource,
});
