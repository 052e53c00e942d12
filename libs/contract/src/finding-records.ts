import {
  APPEAL_STATES,
  APPEAL_SUBJECTS,
  CLOCK_KINDS,
  CLOCK_STATES,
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
import { RevisionRow, SignedReceipt } from "./receipts";
import { RichTextDocument } from "./rich-text";

export const FINDING_ACTIONS = [
  ...TRANSITION_NAMES,
  "edit",
  "delete",
  "comment",
  "internal_note",
  "request_info",
  "assign",
  "find_duplicates",
  "revise",
  "appeal",
  "deny_appeal",
  "offer_shares",
  "answer_share",
  "leave",
  "give_bonus",
  "export",
] as const;
export type FindingAction = (typeof FINDING_ACTIONS)[number];

export const Person = z.object({
  _id: Id,
  full_name: z.string(),
  username: z.string().nullable(),
  photo: z.string().nullable(),
  role: z.enum(ROLES),
});

export const Clock = z.object({
  kind: z.enum(CLOCK_KINDS),
  state: z.enum(CLOCK_STATES),
  started_at: Timestamp,
  due_at: Timestamp.nullable().describe("Null if it stood still in time."),
  stopped_at: Timestamp.nullable(),
  seconds: z.int().nullable().describe("How long it ran, once it has stopped."),
  is_overdue: z.boolean().describe("It ran, or is running, past its target."),
});
export type Clock = z.infer<typeof Clock>;

export const FindingRow = z.object({
  _id: Id,
  reference: z.string().describe("A short name to say aloud: RND-7K2M9QXA4D."),
  title: z.string(),
  status: z.enum(FINDING_STATUSES),
  resolution: z.enum(RESOLUTIONS).nullable(),
  reject_reason: z.enum(REJECT_REASONS).nullable(),
  needs_info: z.boolean(),
  waiting_on: z.enum(TURNS).nullable(),
  revision: z
    .int()
    .describe("Rises with each edit, or change of status or score."),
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
  bonus: Rupiah.describe("Paid on top of the reward."),
  points: z.number().describe("Granted; 0 until accepted."),
  expected_reward: Rupiah.describe("What the present score is worth."),
  expected_points: z.number(),
  own_share: z
    .int()
    .nullable()
    .describe("The calling guardian's percentage of reward and points."),
  reporter: Person.nullable(),
  is_anonymous: z.boolean(),
  assignee: Person.nullable().describe(
    "On the caller's own side: staff and the company each have one. Null for guardians.",
  ),
  clock: Clock.nullable().describe("Of those not stopped, the one due first."),
  has_open_appeal: z.boolean(),
  is_escalated: z
    .boolean()
    .describe("It has waited too long in validate, and admins were told."),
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

export const NOTICE_KINDS = [
  "revised",
  "assigned",
  "appealed",
  "appeal_denied",
  "escalated",
  "collaborator_joined",
  "collaborator_left",
  "bonus_given",
  "owed_paid",
] as const;

/** Something that happened, and is neither a comment nor a change of status. */
export const FindingNotice = z.object({
  ...entry,
  type: z.literal("notice"),
  kind: z.enum(NOTICE_KINDS),
  internal: z.boolean(),
  person: Person.nullable().describe("The new assignee, if there is one."),
  number: z.int().nullable().describe("The revision, share or amount."),
  text: z
    .string()
    .nullable()
    .describe("An appeal's reason or answer, or a bonus's note."),
});
export type FindingNotice = z.infer<typeof FindingNotice>;

export const DuplicateProof = z.object({
  original_submitted_at: Timestamp,
  original_status: z.enum(FINDING_STATUSES),
  receipt: SignedReceipt,
});
export type DuplicateProof = z.infer<typeof DuplicateProof>;

const FindingLink = z.object({
  _id: Id,
  reference: z.string(),
  title: z.string(),
});

export const Finding = FindingRow.extend({
  target_url: z.string(),
  content: RichTextDocument,
  impact: RichTextDocument,
  remediation: RichTextDocument,
  participants: z
    .array(
      Person.extend({
        share: z.int(),
        reward: Rupiah.describe("Their part of what is granted, or expected."),
        points: z.number(),
      }),
    )
    .describe("The reporter holds what no one else has accepted."),
  share_offers: z
    .array(Person.extend({ share: z.int() }))
    .describe(
      "Not answered yet, so each is named by username alone. For the finding's guardians.",
    ),
  clocks: z.array(Clock).describe("The latest of each kind."),
  revisions: z.array(RevisionRow).describe("Oldest first; none for a draft."),
  appeal: z
    .object({
      subject: z.enum(APPEAL_SUBJECTS),
      state: z.enum(APPEAL_STATES),
      reason: z.string(),
      answer: z.string().nullable(),
      created_at: Timestamp,
      decided_at: Timestamp.nullable(),
    })
    .nullable(),
  duplicate_of: DuplicateProof.extend({
    original: FindingLink.nullable().describe(
      "Only for those who may read it.",
    ),
  })
    .nullable()
    .describe("Null too for a company that has not been told of the original."),
  duplicates: z
    .array(FindingLink)
    .describe("Those rejected in its favour. None for guardians."),
  notices: z.array(FindingNotice).describe("Oldest first."),
  thread: z.array(TimelineEntry).describe("Oldest first."),
}).meta({ id: "Finding" });
export type Finding = z.infer<typeof Finding>;
