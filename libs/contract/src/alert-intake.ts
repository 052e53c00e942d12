import {
  ALERT_LIMITS,
  ENTITY_TYPES,
  VULNERABILITY_SEVERITIES,
} from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { IdParams, saying } from "./fields";
import { ALERT_RESPONDERS } from "./incident-access";

// A larger number has lost digits by the time it is read, and could equal another.
const Name = z.union([z.string().trim(), z.number()]).refine(
  (name) => typeof name === "string" || Number.isSafeInteger(name),
  saying({
    en: "Send this number as a string.",
    id: "Kirim angka ini sebagai string.",
  }),
);

const oneOf = <const Words extends readonly string[]>(words: Words) =>
  z.preprocess(
    (word) => (typeof word === "string" ? word.trim().toLowerCase() : word),
    z.enum(words),
  );

export const GenericAlert = z.looseObject({
  title: z.string().trim().min(1),
  id: Name.nullish().describe("The sender's own, to tell a resent alert by."),
  timestamp: z
    .union([z.string(), z.number()])
    .nullish()
    .describe("ISO 8601, or since the epoch. By default, when it arrives."),
  rule: Name.nullish().describe("What repeats share. By default, the title."),
  severity: oneOf(VULNERABILITY_SEVERITIES)
    .nullish()
    .describe("By default, medium."),
  category: z.string().nullish(),
  entities: z
    .array(
      z.preprocess(
        (entity) => (typeof entity === "string" ? { value: entity } : entity),
        z
          .object({
            type: oneOf(ENTITY_TYPES).nullish(),
            value: z.union([z.string(), z.int()]).nullish(),
          })
          .catch({}),
      ),
    )
    .nullish()
    .describe(
      "The first is what the alert is about. One that cannot be read is left out.",
    ),
  origin: z.string().nullish().describe("The attacker's IP address."),
});

export const IntakeResult = z.object({
  stored: z.int(),
  resent: z.int().describe("Stored before, or twice in this batch."),
  skipped: z.int().describe("Events of Wazuh or Suricata that are no alerts."),
  rejected: z.int(),
  problems: z
    .array(
      z.object({
        line: z.int().describe("Where the record begins, from 1."),
        record: z.int().describe("Its place among the records, from 1."),
        message: z.string(),
      }),
    )
    .describe(`Of the first ${ALERT_LIMITS.problems} that were rejected.`),
});
export type IntakeResult = z.infer<typeof IntakeResult>;

export const ingestAlerts = endpoint({
  method: "POST",
  path: "/incident/public/alert/ingest",
  summary:
    "Send generic, Wazuh or Suricata alerts: one object, an array, or one a line. Good records are kept, and bad ones reported",
  access: "source_key",
  encoding: "raw",
  bodyLimit: ALERT_LIMITS.batch.bytes,
  body: GenericAlert,
  response: IntakeResult,
});

export const uploadAlerts = endpoint({
  method: "POST",
  path: "/incident/company/source/upload/:id",
  summary: "Read a file of alerts into a source",
  access: ALERT_RESPONDERS,
  params: IdParams,
  encoding: "multipart",
  body: z.object({ file: z.file() }),
  response: IntakeResult,
  hourlyLimit: 120,
});
