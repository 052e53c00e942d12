import {
  ENTRY_KINDS,
  FUNDING_LEVELS,
  PROGRAM_STATUSES,
  STAFF_ROLES,
} from "@ronda/domain";
import { z } from "zod";
import { clearable, Reason } from "./account-fields";
import { endpoint } from "./endpoint";
import { Day, Id, IdParams, Rupiah, Timestamp } from "./fields";
import { Finding } from "./finding-records";
import { listQuery, PageFacts } from "./list";
import { Amount, Named, SheetFormat } from "./money-fields";
import { InvoiceParty } from "./top-ups";

const Spending = z.object({
  allocated: Rupiah.describe("In budgets, and not spent."),
  expected: Rupiah.describe(
    "What the undecided findings shared with the company would cost, fees included.",
  ),
  owed: Rupiah.describe("Rewards granted and not paid."),
  shortfall: Rupiah.describe(
    "What must be allocated to pay those, fees included.",
  ),
  paid: Rupiah.describe("Rewards and bonuses."),
  fees: Rupiah,
});

export const ProgramBudget = Spending.extend({
  _id: Id,
  name: z.string(),
  status: z.enum(PROGRAM_STATUSES),
  funding: z.enum(FUNDING_LEVELS),
  allowed_actions: z.array(z.enum(["allocate", "take_back"])),
});
export type ProgramBudget = z.infer<typeof ProgramBudget>;

export const Funds = Spending.extend({
  company: Named,
  available: Rupiah.describe("Not allocated to any program."),
  programs: z.array(ProgramBudget).describe("Its bounty programs."),
  fee_rate: z.number().describe("In percent, on top of each reward and bonus."),
  vat_rate: z.number().describe("PPN on a top-up, in percent."),
  billing: InvoiceParty.describe("From its last invoice, or else its profile."),
  needs_npwp: z.boolean(),
  is_billing_ready: z.boolean().describe("Staff have said where to transfer."),
  allowed_actions: z.array(z.enum(["top_up", "refund", "adjust"])),
});
export type Funds = z.infer<typeof Funds>;

const Answer = z.object({ funds: Funds });

const readers = {
  roles: ["company", ...STAFF_ROLES],
  permission: "wallet:read",
} as const;
const movers = {
  roles: ["company"],
  permission: "wallet:manage",
  inPerson: true,
} as const;

export const companyFunds = endpoint({
  method: "GET",
  path: "/wallet/:role/funds/detail/:id",
  summary: "A company's money, in all and by program",
  access: readers,
  params: IdParams,
  response: Answer,
});

export const allocateFunds = endpoint({
  method: "POST",
  path: "/wallet/company/budget/allocate/:id",
  summary: "Move available funds to a program, which first pays what it owes",
  access: movers,
  idempotent: true,
  params: IdParams,
  body: z.object({ amount: Amount }),
  response: Answer,
});

export const takeBackFunds = endpoint({
  method: "POST",
  path: "/wallet/company/budget/take-back/:id",
  summary: "Move unused funds out of a program that owes nothing",
  access: movers,
  idempotent: true,
  params: IdParams,
  body: z.object({ amount: Amount }),
  response: Answer,
});

export const giveBonus = endpoint({
  method: "POST",
  path: "/bugbounty/company/program/report/bonus/:id",
  summary: "Pay a bonus for an accepted finding, from its program's budget",
  access: movers,
  idempotent: true,
  params: IdParams,
  body: z.object({
    amount: Amount,
    note: clearable(Reason).default(null).describe("Its guardians read it."),
  }),
  response: z.object({ bugbountyprogramreport: Finding }),
});

/** Both days are included, and are Jakarta's. */
const PERIOD = { from: Day, to: Day };

export const CompanyStatement = z.object({
  company: Named,
  from: z.string(),
  to: z.string(),
  opening: Rupiah.describe("Available and allocated, together."),
  top_ups: Rupiah,
  rewards: Rupiah.describe("Negative, like all that leaves."),
  bonuses: Rupiah,
  fees: Rupiah,
  refunds: Rupiah,
  adjustments: Rupiah,
  closing: Rupiah.describe("The sum of all the above."),
  owed: Rupiah.describe("At the close."),
});
export type CompanyStatement = z.infer<typeof CompanyStatement>;

export const StatementLine = z.object({
  _id: Id,
  kind: z.enum(ENTRY_KINDS),
  available: Rupiah.describe("The change in available funds."),
  allocated: Rupiah.describe("The change in the program's budget."),
  owed: Rupiah.describe("The change in what it owes."),
  fee: Rupiah.describe("The part of the budget's change that is the fee."),
  program: Named.nullable(),
  reference: z
    .string()
    .nullable()
    .describe("Of its finding, invoice or order."),
  link: z
    .string()
    .nullable()
    .describe("That record's page, if the caller may open it."),
  note: z.string().nullable(),
  created_at: Timestamp,
});
export type StatementLine = z.infer<typeof StatementLine>;

export const companyStatement = endpoint({
  method: "GET",
  path: "/wallet/:role/statement/detail/:id",
  summary: "A company's statement for a period, with a page of its lines",
  access: readers,
  params: IdParams,
  query: listQuery({
    filters: { kind: z.enum(ENTRY_KINDS), program: Id },
    sorts: ["created_at"],
    defaultSort: "-created_at",
  }).extend(PERIOD),
  response: PageFacts.extend({
    statement: CompanyStatement.describe("Whatever the filters."),
    line: z.array(StatementLine),
  }),
});

export const exportStatement = endpoint({
  method: "GET",
  path: "/wallet/:role/statement/export/:id",
  summary: "Every line of a company's statement, with a running balance",
  access: readers,
  hourlyLimit: 60,
  params: IdParams,
  query: z.object({ ...PERIOD, format: SheetFormat }),
  isDownload: true,
  response: z.unknown(),
});
