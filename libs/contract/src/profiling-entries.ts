import {
  PROFILING_KINDS,
  PROFILING_LIMITS as LIMITS,
  PROFILING_STATUSES,
  RISKS,
} from "@ronda/domain";
import { z } from "zod";
import { oneLine, Reason } from "./account-fields";
import {
  exactText,
  Id,
  plainText,
  REQUIRED,
  saying,
  Timestamp,
} from "./fields";
import { listQuery } from "./list";

export const ProfilingEntryInput = z.object({
  kind: z.enum(PROFILING_KINDS),
  value: exactText(LIMITS.value * LIMITS.atOnce)
    .refine((text) => text.trim() !== "", saying(REQUIRED))
    .describe("One a line. A leaked account may read `user:password`."),
  secret: plainText(LIMITS.secret)
    .default("")
    .describe("For a leaked account that has none after it. Masked at once."),
  source: oneLine(LIMITS.source).min(1),
  risk: z.enum(RISKS),
  notes: plainText(LIMITS.notes).default(""),
});
export type ProfilingEntryInput = z.output<typeof ProfilingEntryInput>;

export const ProfilingEntry = z.object({
  _id: Id,
  kind: z.enum(PROFILING_KINDS),
  value: z.string(),
  masked_secret: z.string().nullable(),
  source: z.string(),
  risk: z.enum(RISKS),
  notes: z.string(),
  status: z.enum(PROFILING_STATUSES),
  reason: z.string().nullable().describe("Why it was rejected."),
  reporter: z.string().nullable().describe("For the team and admins."),
  is_asset: z
    .boolean()
    .describe(
      "The inventory has its name. False for those who cannot see that.",
    ),
  revision: z.int(),
  created_at: Timestamp,
  allowed_actions: z.array(
    z.enum(["edit", "withdraw", "accept", "set_risk", "reject", "add_asset"]),
  ),
});
export type ProfilingEntry = z.infer<typeof ProfilingEntry>;
export type ProfilingEntryAction = ProfilingEntry["allowed_actions"][number];

export const ProfilingEntryQuery = listQuery({
  filters: {
    kind: z.enum(PROFILING_KINDS),
    risk: z.enum(RISKS),
    status: z.enum(PROFILING_STATUSES),
  },
  sorts: ["value", "risk", "created_at"],
  defaultSort: "-created_at",
});
export type ProfilingEntryQuery = z.output<typeof ProfilingEntryQuery>;

export const ProfilingReview = z
  .object({
    action: z.enum(["accept", "set_risk", "reject"]),
    entries: z
      .array(
        z.object({
          _id: Id,
          revision: z
            .int()
            .describe("The one that was read. If it has moved on: 409."),
        }),
      )
      .min(1)
      .max(LIMITS.atOnce),
    risk: z.enum(RISKS).optional().describe("For `set_risk`."),
    reason: Reason.optional().describe("For `reject`. The team reads it."),
  })
  .superRefine((review, context) => {
    const field = review.action === "reject" ? "reason" : "risk";
    if (review.action === "accept" || review[field]) return;
    context.addIssue({ code: "custom", path: [field], ...saying(REQUIRED) });
  });
export type ProfilingReview = z.output<typeof ProfilingReview>;
