import {
  ADMIN_ROLES,
  CREDIT_ENTRY_KINDS,
  ENGAGEMENT_LIMITS,
  PROGRAM_TYPES,
  STAFF_ROLES,
} from "@ronda/domain";
import { z } from "zod";
import { Reason } from "./account-fields";
import { endpoint } from "./endpoint";
import { Id, IdParams, saying, Timestamp } from "./fields";
import { listQuery, PageFacts } from "./list";
import { Named } from "./money-fields";

const { credit: MOST } = ENGAGEMENT_LIMITS;

export const CreditEntry = z.object({
  _id: Id,
  kind: z.enum(CREDIT_ENTRY_KINDS),
  days: z.int().describe("The change in the balance."),
  program: Named.extend({ type: z.enum(PROGRAM_TYPES) }).nullable(),
  note: z.string().nullable(),
  created_at: Timestamp,
});
export type CreditEntry = z.infer<typeof CreditEntry>;

export const companyCredit = endpoint({
  method: "GET",
  path: "/bugbounty/:role/credit/detail/:id",
  summary: "A company's credit in days, and a page of its history",
  access: { roles: ["company", ...STAFF_ROLES], permission: "program:read" },
  params: IdParams,
  query: listQuery({
    filters: {},
    sorts: ["created_at"],
    defaultSort: "-created_at",
  }),
  response: PageFacts.extend({
    balance: z.int(),
    entry: z.array(CreditEntry),
    allowed_actions: z.array(z.enum(["grant"])),
  }),
});

export const grantCredit = endpoint({
  method: "POST",
  path: "/bugbounty/internal/credit/grant/:id",
  summary: "Grant a company days of credit, or take unused ones back",
  access: { roles: ADMIN_ROLES },
  idempotent: true,
  params: IdParams,
  body: z.object({
    days: z
      .int()
      .min(-MOST)
      .max(MOST)
      .refine(
        (days) => days !== 0,
        saying({
          en: "Enter at least one day.",
          id: "Isi sedikitnya satu hari.",
        }),
      )
      .describe("Negative to take back."),
    note: Reason.describe("The company reads it."),
  }),
  response: z.object({ balance: z.int() }),
});
