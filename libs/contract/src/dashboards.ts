import {
  ADMIN_QUEUES,
  FINANCE_QUEUES,
  GUARDIAN_FINDINGS,
  GUARDIAN_PROGRAMS,
  GUARDIAN_STEPS,
  MAX_GROWTH_DAYS,
  namesOf,
  PROGRAM_NEWS,
  STAFF_ROLES,
} from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Timestamp } from "./fields";
import { TimeFilter } from "./list";
import { ProgramRow } from "./programs";

const QueueHead = z.object({
  count: z.int(),
  oldest: z
    .object({ title: z.string(), at: Timestamp, path: z.string() })
    .nullable()
    .describe("The first row of its list, and the address of that row's page."),
});
export type QueueHead = z.infer<typeof QueueHead>;

const ProgramBrief = ProgramRow.pick({
  _id: true,
  name: true,
  type: true,
  company_name: true,
  logo: true,
  unmet_requirements: true,
  expired_at: true,
}).extend({
  news: z.enum(PROGRAM_NEWS).nullable(),
  changed_at: Timestamp.describe("When it opened, or its terms last changed."),
});
export type ProgramBrief = z.infer<typeof ProgramBrief>;

export const guardianDashboard = endpoint({
  method: "GET",
  path: "/bugbounty/guardian/dashboard/work",
  summary: "What waits for the guardian, and the programs that concern them",
  access: { roles: ["guardian"] },
  response: z.object({
    findings: z.record(z.enum(namesOf(GUARDIAN_FINDINGS)), QueueHead),
    programs: z.record(
      z.enum(namesOf(GUARDIAN_PROGRAMS)),
      z.object({ count: z.int(), first: z.array(ProgramBrief) }),
    ),
    steps: z.record(z.enum(GUARDIAN_STEPS), z.boolean()).describe("If done."),
  }),
});

export const staffQueues = endpoint({
  method: "GET",
  path: "/bugbounty/internal/dashboard/work",
  summary: "Each queue of the caller's role, with its oldest item",
  access: { roles: STAFF_ROLES },
  response: z.object({
    admin: z
      .record(z.enum(namesOf(ADMIN_QUEUES)), QueueHead)
      .nullable()
      .describe("Null for finance."),
    finance: z.record(z.enum(namesOf(FINANCE_QUEUES)), QueueHead),
  }),
});

const Growth = z.object({ count: z.int(), by_day: z.array(z.int()) });
export type Growth = z.infer<typeof Growth>;

export const platformGrowth = endpoint({
  method: "GET",
  path: "/bugbounty/internal/dashboard/growth",
  summary: "How many companies, guardians, programs and findings were added",
  access: { roles: STAFF_ROLES },
  query: z.object({
    since: TimeFilter.optional().describe("By default, `days` days ago."),
    until: TimeFilter.optional().describe("Included. By default, now."),
    days: z.coerce
      .number<number | string>()
      .int()
      .min(1)
      .max(MAX_GROWTH_DAYS)
      .default(30)
      .describe("The period is cut into this many equal parts."),
  }),
  response: z.object({
    companies: Growth,
    guardians: Growth,
    programs: Growth,
    findings: Growth.nullable().describe("Null for finance."),
  }),
});
