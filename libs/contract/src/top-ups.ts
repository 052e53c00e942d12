import { MAX_AMOUNT, STAFF_ROLES, TOP_UP_STATUSES } from "@ronda/domain";
import { z } from "zod";
import { clearable, oneLine, Reason } from "./account-fields";
import { endpoint } from "./endpoint";
import { Id, IdParams, plainText, Rupiah, Timestamp } from "./fields";
import { BooleanFilter, listQuery, PageFacts, TimeFilter } from "./list";
import {
  Amount,
  Named,
  Npwp,
  OFFICERS,
  TransferReference,
} from "./money-fields";

export const InvoiceParty = z.object({
  legal_name: z.string(),
  npwp: z.string().nullable().describe("Digits only."),
  address: z.string(),
});
export type InvoiceParty = z.infer<typeof InvoiceParty>;

/** It is its own invoice, and keeps the facts that it was issued with. */
export const TopUp = z.object({
  _id: Id,
  number: z.string().describe("The invoice's, such as INV-2026-00012."),
  status: z.enum(TOP_UP_STATUSES),
  company: Named,
  purpose: z
    .enum(["funds", "engagement"])
    .describe("An engagement's invoice adds no funds, unless it is overpaid."),
  program: Named.nullable().describe(
    "Where the funds go when they arrive, or the engagement.",
  ),
  amount: Rupiah.describe("The funds asked for."),
  vat_rate: z.number().describe("PPN, in percent."),
  vat: Rupiah,
  total: Rupiah,
  unpaid: Rupiah.describe(
    "What is left to transfer. Whatever arrives settles a top-up, but an engagement's price is owed in full.",
  ),
  buyer: InvoiceParty,
  seller: InvoiceParty,
  transfer_instructions: z.string(),
  created_at: Timestamp,
  due_at: Timestamp,
  payment: z
    .object({
      amount: Rupiah.describe("What really arrived, as corrected."),
      credited: Rupiah.describe("That, less the PPN within it."),
      transfer_reference: z.string(),
      at: Timestamp,
    })
    .nullable(),
  is_being_confirmed: z
    .boolean()
    .describe("A transfer has been seen, and is not credited yet."),
  pending_order: Id.nullable().describe(
    "For staff: a payment or its correction that awaits its second approval.",
  ),
  allowed_actions: z.array(
    z.enum(["cancel", "record_payment", "correct_payment"]),
  ),
});
export type TopUp = z.infer<typeof TopUp>;

export const TopUpInput = z.object({
  amount: Amount,
  legal_name: oneLine(200).min(1),
  npwp: clearable(Npwp)
    .default(null)
    .describe("Required of a company in Indonesia."),
  address: plainText(500).min(1),
  program: Id.nullable().default(null),
});

const Answer = z.object({ topup: TopUp });

const roles = ["company", ...STAFF_ROLES] as const;
const readers = { roles, permission: "wallet:read" } as const;
const movers = { permission: "wallet:manage", inPerson: true } as const;

export const createTopUp = endpoint({
  method: "POST",
  path: "/wallet/company/top-up/create",
  summary: "Ask to add funds, which issues an invoice",
  access: { roles: ["company"], ...movers },
  idempotent: true,
  hourlyLimit: 30,
  body: TopUpInput,
  response: Answer,
});

export const listTopUps = endpoint({
  method: "GET",
  path: "/wallet/:role/top-up/list",
  summary: "A company's own top-ups, or for staff everyone's",
  access: readers,
  query: listQuery({
    filters: {
      status: z.enum(TOP_UP_STATUSES),
      unpaid: BooleanFilter,
      company: Id,
      created_from: TimeFilter,
      created_to: TimeFilter,
    },
    sorts: ["created_at", "total"],
    defaultSort: "-created_at",
  }),
  response: PageFacts.extend({ topup: z.array(TopUp) }),
});

export const topUpDetail = endpoint({
  method: "GET",
  path: "/wallet/:role/top-up/detail/:id",
  summary: "One top-up, with all that its invoice shows",
  access: readers,
  params: IdParams,
  response: Answer,
});

export const cancelTopUp = endpoint({
  method: "POST",
  path: "/wallet/:role/top-up/cancel/:id",
  summary: "Cancel an unpaid invoice. Its number is not used again",
  access: { roles, ...movers },
  params: IdParams,
  response: Answer,
});

export const recordPayment = endpoint({
  method: "POST",
  path: "/wallet/internal/top-up/receive/:id",
  summary: "Record the amount that really arrived for an invoice, PPN included",
  access: OFFICERS,
  idempotent: true,
  params: IdParams,
  body: z.object({ amount: Amount, transfer_reference: TransferReference }),
  response: Answer,
});

export const correctPayment = endpoint({
  method: "POST",
  path: "/wallet/internal/top-up/correct/:id",
  summary:
    "Correct a recorded payment. The difference, with its PPN, is a new entry",
  access: OFFICERS,
  idempotent: true,
  params: IdParams,
  body: z.object({
    amount: z
      .int()
      .min(0)
      .max(MAX_AMOUNT)
      .describe("What really arrived: 0 if nothing did."),
    recorded: Rupiah.describe(
      "The amount that is being corrected. If it has changed, a 409.",
    ),
    reason: Reason.describe("The company reads it."),
  }),
  response: Answer,
});
