import { ADMIN_ROLES } from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Done, Id, IdParams, Timestamp } from "./fields";
import { listQuery, PageFacts } from "./list";

export const MAIL_STATUSES = ["waiting", "sent", "failed"] as const;
export type MailStatus = (typeof MAIL_STATUSES)[number];

const MailRow = z.object({
  _id: Id,
  to: z.string(),
  subject: z.string(),
  created_at: Timestamp,
});

const admins = { roles: ADMIN_ROLES };

export const listMail = endpoint({
  method: "GET",
  path: "/mail/internal/outbox/list",
  summary: "The last 30 days' mail and how it fared, without its text or links",
  access: admins,
  query: listQuery({
    filters: { status: z.enum(MAIL_STATUSES) },
    sorts: ["created_at"],
    defaultSort: "-created_at",
  }),
  response: PageFacts.extend({
    delivery: z
      .enum(["smtp", "mailbox", "none"])
      .describe("mailbox: the demo's. none: no SMTP server is set."),
    waiting: z.int(),
    retrying: z.int().describe("Of those waiting, the ones that were refused."),
    failed: z.int(),
    mail: z.array(
      MailRow.extend({
        status: z.enum(MAIL_STATUSES),
        attempts: z.int(),
        error: z.string().nullable().describe("Of the last attempt."),
        allowed_actions: z.array(z.literal("retry")),
      }),
    ),
  }),
});

export const retryMail = endpoint({
  method: "POST",
  path: "/mail/internal/outbox/retry/:id",
  summary: "Queue a failed mail again",
  access: admins,
  params: IdParams,
  response: Done,
});

export const sendTestMail = endpoint({
  method: "POST",
  path: "/mail/internal/outbox/test",
  summary: "Queue a test mail to the caller",
  access: admins,
  hourlyLimit: 20,
  response: Done,
});

export const demoMailbox = endpoint({
  method: "GET",
  path: "/mail/public/mailbox/list",
  summary: "The mail that the demo would have sent. A 404 outside the demo",
  access: "anyone",
  query: listQuery({
    filters: {},
    sorts: ["created_at"],
    defaultSort: "-created_at",
  }),
  response: PageFacts.extend({
    mail: z.array(
      MailRow.extend({
        paragraphs: z.array(z.string()),
        action: z.object({ label: z.string(), path: z.string() }).nullable(),
      }),
    ),
  }),
});
