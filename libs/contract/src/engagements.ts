import {
  ADMIN_ROLES,
  ASSESSMENT_TYPES,
  ENGAGEMENT_LIMITS as LIMITS,
  ENGAGEMENT_STAGES,
  MAX_AMOUNT,
  MEMBER_STATUSES,
  STAFF_ROLES,
  TOP_UP_STATUSES,
} from "@ronda/domain";
import { z } from "zod";
import { Reason } from "./account-fields";
import { endpoint } from "./endpoint";
import { EngagementFields } from "./engagement-terms";
import { Day, Id, IdParams, plainText, Rupiah, Timestamp } from "./fields";
import { Amount } from "./money-fields";
import { PROGRAM_MANAGERS } from "./program-editing";
import { OneProgram } from "./programs";
import { RICH_TEXT_BODY_LIMIT } from "./rich-text";
import { InvoiceParty, TopUpInput } from "./top-ups";

export const Quote = z.object({
  amount: Rupiah.describe("Before PPN."),
  vat_rate: z.number().describe("In percent, as when it was sent."),
  vat: Rupiah,
  total: Rupiah,
  note: z.string(),
  valid_until: z.string().describe("The last day, in Jakarta, to accept it."),
  sent_at: Timestamp,
  accepted_at: Timestamp.nullable(),
});
export type Quote = z.infer<typeof Quote>;

export const Assignment = z.object({
  _id: Id.describe("The guardian's."),
  full_name: z.string().describe("Their username, until they accept."),
  username: z.string().nullable(),
  photo: z.string().nullable(),
  status: z.enum(MEMBER_STATUSES),
  fee: Rupiah.nullable().describe(
    "Before tax. For staff, and for that guardian.",
  ),
});
export type Assignment = z.infer<typeof Assignment>;

export const Engagement = z.object({
  stage: z.enum(ENGAGEMENT_STAGES),
  ended_at: Timestamp.nullable(),
  quote: Quote.nullable().describe(
    "For staff, and members who see the company's money.",
  ),
  is_quote_expired: z.boolean().describe("Also for who cannot see the quote."),
  invoice: z
    .object({
      _id: Id.describe("A top-up's."),
      number: z.string(),
      status: z.enum(TOP_UP_STATUSES),
      unpaid: Rupiah.describe("PPN included."),
    })
    .nullable(),
  billing: InvoiceParty.extend({ needs_npwp: z.boolean() })
    .nullable()
    .describe("To start the form with, for whoever may accept the quote."),
  credit: z
    .object({ balance: z.int(), drawn: z.int() })
    .nullable()
    .describe("In days: the company's, and what this engagement has used."),
  findings: z
    .object({ found: z.int(), fixed: z.int() })
    .describe("As the report counts them: triaged, and not rejected."),
  team: z
    .array(Assignment)
    .describe("Only staff see others who have not accepted."),
  withholding_rate: z.number().describe("The tax on fees, in percent."),
  needs_second_person: z
    .boolean()
    .describe(
      "The caller offered fees above the approval limit, so another admin completes it.",
    ),
});
export type Engagement = z.infer<typeof Engagement>;

const Revision = z
  .int()
  .describe(
    "The program's revision that was read. If it has moved on: 409 stale.",
  );
const admins = { roles: ADMIN_ROLES, permission: "program:manage" } as const;

export const createEngagement = endpoint({
  method: "POST",
  path: "/bugbounty/:role/engagement/create",
  summary: "Start a pentest, assessment or profiling program, as a draft",
  access: PROGRAM_MANAGERS,
  bodyLimit: RICH_TEXT_BODY_LIMIT,
  idempotent: true,
  hourlyLimit: 60,
  body: EngagementFields.extend({
    type: z.enum(ASSESSMENT_TYPES),
    company: Id.optional().describe("Staff name the company."),
  }),
  response: OneProgram,
});

export const updateEngagement = endpoint({
  method: "PUT",
  path: "/bugbounty/:role/engagement/update/:id",
  summary:
    "Replace an engagement's terms. That withdraws a quote which is not yet accepted",
  access: PROGRAM_MANAGERS,
  params: IdParams,
  bodyLimit: RICH_TEXT_BODY_LIMIT,
  hourlyLimit: 300,
  body: EngagementFields.extend({
    revision: Revision.optional(),
    note: plainText(500).default("").describe("Shown with the new version."),
  }),
  response: OneProgram,
});

export const engagementDetail = endpoint({
  method: "GET",
  path: "/bugbounty/:role/engagement/detail/:id",
  summary: "An engagement's quote, invoice, credit and team",
  access: {
    roles: ["guardian", "company", ...STAFF_ROLES],
    permission: "program:read",
  },
  params: IdParams,
  response: z.object({ engagement: Engagement }),
});

export const sendQuote = endpoint({
  method: "POST",
  path: "/bugbounty/internal/engagement/quote/:id",
  summary: "Send the company the final quote, in place of any earlier one",
  access: admins,
  params: IdParams,
  body: z.object({
    amount: Amount,
    valid_until: Day,
    note: plainText(2000).default(""),
    revision: Revision,
  }),
  response: OneProgram,
});

export const acceptQuote = endpoint({
  method: "POST",
  path: "/bugbounty/company/engagement/accept-quote/:id",
  summary: "Accept the quote, which issues its invoice and opens the program",
  access: { roles: ["company"], permission: "wallet:manage", inPerson: true },
  idempotent: true,
  params: IdParams,
  body: TopUpInput.pick({ legal_name: true, npwp: true, address: true }).extend(
    {
      revision: Revision,
      total: Rupiah.describe(
        "The total that was read, with PPN. If it has changed: 409 stale.",
      ),
    },
  ),
  response: OneProgram,
});

export const assignGuardian = endpoint({
  method: "POST",
  path: "/bugbounty/internal/engagement/assign/:id",
  summary:
    "Offer a guardian the work for a fee. One whose fee is lowered is asked again",
  access: admins,
  params: IdParams,
  body: z.object({ guardian: Id, fee: Rupiah.min(0).max(MAX_AMOUNT) }),
  response: OneProgram,
});

export const completeEngagement = endpoint({
  method: "POST",
  path: "/bugbounty/internal/engagement/complete/:id",
  summary: "End an engagement, and pay its team's fees",
  access: admins,
  idempotent: true,
  params: IdParams,
  body: z.object({
    fees: Rupiah.min(0)
      .max(MAX_AMOUNT * LIMITS.team)
      .describe("The total that was read. If it has changed: 409 stale."),
  }),
  response: OneProgram,
});

export const cancelEngagement = endpoint({
  method: "POST",
  path: "/bugbounty/internal/engagement/cancel/:id",
  summary:
    "Call off an engagement. No fee is paid, and the company gets back its money or days",
  access: admins,
  idempotent: true,
  params: IdParams,
  body: z.object({ reason: Reason.describe("The company reads it.") }),
  response: OneProgram,
});
