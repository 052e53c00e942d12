import {
  BREACH_LIMITS,
  DATA_KINDS,
  NOTICE_RECIPIENTS,
  NOTICE_STATES,
} from "@ronda/domain";
import { z } from "zod";
import { Wording } from "./casework-fields";
import { Id, plainText, Timestamp } from "./fields";
import { IncidentRef } from "./incident-records";
import { Regulator } from "./regulators";

const inBoth = <Value extends z.ZodType>(value: Value) =>
  z.object({ en: value, id: value });

const Prose = inBoth(plainText(BREACH_LIMITS.prose));

/** What is not known yet stays empty. */
export const NoticeFacts = z.object({
  data_kinds: z.array(z.enum(DATA_KINDS)).max(DATA_KINDS.length),
  other_data: Prose,
  people: z.int().min(1).max(BREACH_LIMITS.people).nullable(),
  is_estimate: z.boolean().describe("Of `people`."),
  when: Prose,
  how: Prose,
  handling: Prose,
  advice: Prose,
  contact: plainText(BREACH_LIMITS.contact),
});
export type NoticeFacts = z.output<typeof NoticeFacts>;

export const NoticeLetter = z.object({
  title: z.string(),
  parts: z.array(
    z.object({
      heading: z.string().optional(),
      text: z.string(),
      is_missing: z.boolean().optional().describe("`text` names the gap."),
    }),
  ),
});
export type NoticeLetter = z.infer<typeof NoticeLetter>;

export const NoticeRecord = z.object({
  _id: Id,
  recipient: z.enum(NOTICE_RECIPIENTS),
  name: Wording,
  known_at: Timestamp,
  hours: z.int().nullable(),
  due_at: Timestamp.nullable().describe("Null for the public notice."),
  state: z.enum(NOTICE_STATES),
  sent_at: Timestamp.nullable(),
  channel: z.string().nullable().describe("How it was sent."),
});
export type NoticeRecord = z.infer<typeof NoticeRecord>;

export const BreachNotice = NoticeRecord.extend({
  letter: inBoth(NoticeLetter).describe(
    "The draft or, once it is recorded as sent, the text as it then stood.",
  ),
  allowed_actions: z.array(z.enum(["send", "unsend", "move", "remove"])),
});
export type BreachNotice = z.infer<typeof BreachNotice>;

/** An incident's legal duties. One that is no breach may still owe a regulator. */
export const Breach = z.object({
  known_at: Timestamp.nullable().describe("Null unless marked as a breach."),
  facts: NoticeFacts,
  revision: z.int().describe("Of the facts."),
  notices: z.array(BreachNotice),
  regulators: z.array(Regulator).describe("Those that the caller may add."),
  allowed_actions: z.array(
    z.enum(["mark", "move", "withdraw", "edit_facts", "add_public"]),
  ),
});
export type Breach = z.infer<typeof Breach>;

export const RunningDeadline = z.object({
  _id: Id,
  incident: IncidentRef,
  name: NoticeRecord.shape.name.describe("Of the notice's recipient."),
  due_at: Timestamp,
});
export type RunningDeadline = z.infer<typeof RunningDeadline>;
