import {
  FINDING_STATUSES,
  PROGRAM_TYPES,
  REJECT_REASONS,
  RESOLUTIONS,
  ROLES,
  SEVERITIES,
  TRANSITION_NAMES,
  TRIAGERS,
  TURNS,
} from "@ronda/domain";
import { z } from "zod";
import { Id, Rupiah, Timestamp } from "./fields";
import { Scope } from "./programs";
import { RichTextDocument } from "./rich-text";

export const FINDING_ACTIONS = [
  ...TRANSITION_NAMES,
  "edit",
  "delete",
  "comment",
  "internal_note",
  "request_info",
] as const;
export type FindingAction = (typeof FINDING_ACTIONS)[number];

const Person = z.object({
  _id: Id,
  full_name: z.string(),
  username: z.string().nullable(),
  photo: z.string().nullable(),
  role: z.enum(ROLES),
});

export const FindingRow = z.object({
  _id: Id,
  reference: z.string().describe("A short name to say aloud: RND-7K2M9QXA4D."),
  title: z.string(),
  status: z.enum(FINDING_STATUSES),
  resolution: z.enum(RESOLUTIONS).nullable(),
  reject_reason: z.enum(REJECT_REASONS).nullable(),
  needs_info: z.boolean(),
  waiting_on: z.enum(TURNS).nullable(),
  revision: z.int().describe("Rises with each change of status or score."),
  program: z
    .object({
      _id: Id,
      name: z.string(),
      company_name: z.string(),
      type: z.enum(PROGRAM_TYPES),
      triage_by: z.enum(TRIAGERS),
      version: z.int(),
      base_price: Rupiah,
    })
    .describe("As it stood when the finding was submitted."),
  asset: Scope.nullable().describe("As it stood; null only in a draft."),
  weakness: z.object({ _id: z.string(), label: z.string() }).nullable(),
  cvss_string: z.string().nullable(),
  cvss_score: z.number().nullable(),
  severity: z.enum(SEVERITIES),
  reward: Rupiah.describe("Granted, whether paid or owed; 0 until accepted."),
  reward_owed: Rupiah.describe("The part of it that awaits funds."),
  points: z.number().describe("Granted; 0 until accepted."),
  expected_reward: Rupiah.describe("What the present score is worth."),
  expected_points: z.number(),
  reporter: Person.nullable(),
  created_at: Timestamp,
  submitted_at: Timestamp.nullable(),
  status_changed_at: Timestamp,
  allowed_actions: z.array(z.enum(FINDING_ACTIONS)),
});
export type FindingRow = z.infer<typeof FindingRow>;

const entry = { _id: Id, author: Person.nullable(), created_at: Timestamp };

export const FindingComment = z.object({
  ...entry,
  type: z.literal("comment"),
  content: RichTextDocument,
  internal: z.boolean(),
  needs_info: z.boolean(),
});
export type FindingComment = z.infer<typeof FindingComment>;

const Scored = z.object({
  cvss_string: z.string().nullable(),
  cvss_score: z.number().nullable(),
});

export const FindingChange = z.object({
  ...entry,
  type: z.literal("change"),
  action: z.enum(TRANSITION_NAMES),
  from: z.enum(FINDING_STATUSES),
  to: z.enum(FINDING_STATUSES),
  reject_reason: z.enum(REJECT_REASONS).nullable(),
  note: z.string().nullable().describe("The written reason or note."),
  rescored: z.object({ from: Scored, to: Scored }).nullable(),
  granted: z
    .object({ reward: Rupiah, points: z.number() })
    .nullable()
    .describe("What this change added or, if negative, took back."),
});
export type FindingChange = z.infer<typeof FindingChange>;

export const TimelineEntry = z.discriminatedUnion("type", [
  FindingComment,
  FindingChange,
]);
export type TimelineEntry = z.infer<typeof TimelineEntry>;

export const Finding = FindingRow.extend({
  target_url: z.string(),
  content: RichTextDocument,
  impact: RichTextDocument,
  remediation: RichTextDocument,
  participants: z.array(Person.extend({ share: z.int() })),
  thread: z.array(TimelineEntry).describe("Oldest first."),
}).meta({ id: "Finding" });
export type Finding = z.infer<typeof Finding>;
