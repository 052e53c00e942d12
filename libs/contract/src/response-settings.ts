import { LANGUAGES } from "@ronda/domain";
import { z } from "zod";
import { Email } from "./account-fields";
import { endpoint } from "./endpoint";
import { ALERT_READERS, RESPONSE_MANAGERS } from "./incident-access";

export const OnCallContact = z.object({
  email: Email,
  language: z.enum(LANGUAGES),
});

export const ResponseSettings = z.object({
  on_call: OnCallContact.extend({ email: z.string() }).nullable(),
  is_on_map: z.boolean(),
  allowed_actions: z.array(z.enum(["edit"])),
});
export type ResponseSettings = z.infer<typeof ResponseSettings>;

export const ResponseSettingsChange = z
  .object({
    on_call: OnCallContact.nullable().describe("Mailed of critical alerts."),
    is_on_map: z.boolean().describe("Its alerts count on the public map."),
  })
  .partial();
export type ResponseSettingsChange = z.output<typeof ResponseSettingsChange>;

const response = z.object({ settings: ResponseSettings });

export const responseSettingsDetail = endpoint({
  method: "GET",
  path: "/incident/company/settings/detail",
  summary: "The on-call contact, and whether the company is on the threat map",
  access: ALERT_READERS,
  response,
});

export const changeResponseSettings = endpoint({
  method: "PUT",
  path: "/incident/company/settings/update",
  summary: "Change the on-call contact, or join or leave the threat map",
  access: { ...RESPONSE_MANAGERS, inPerson: true },
  body: ResponseSettingsChange,
  response,
});
