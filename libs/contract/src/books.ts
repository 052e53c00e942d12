import {
  ADMIN_ROLES,
  BOOK_CHECKS,
  ENTRY_KINDS,
  LEDGER_ACCOUNTS,
  MAX_AMOUNT,
} from "@ronda/domain";
import { z } from "zod";
import { clearable, oneLine } from "./account-fields";
import { endpoint } from "./endpoint";
import { Id, plainText, Rupiah, Timestamp } from "./fields";
import { listQuery, PageFacts, TimeFilter } from "./list";
import {
  Amount,
  Named,
  Npwp,
  OFFICERS,
  Percent,
  SheetFormat,
} from "./money-fields";

const Account = z.enum(LEDGER_ACCOUNTS);

export const LedgerEntry = z.object({
  _id: Id,
  kind: z.enum(ENTRY_KINDS),
  reference: z
    .string()
    .nullable()
    .describe("Of its finding, invoice, withdrawal or order."),
  link: z
    .string()
    .nullable()
    .describe("That record's page, if the caller may open it."),
  note: z.string().nullable(),
  actor: Named.nullable(),
  lines: z.array(
    z.object({
      account: Account,
      owner: Named.extend({ type: z.enum(["company", "program", "guardian"]) })
        .nullable()
        .describe("Null for the platform."),
      amount: Rupiah.describe("Into the account, or if negative out of it."),
    }),
  ),
  created_at: Timestamp,
});
export type LedgerEntry = z.infer<typeof LedgerEntry>;

const LedgerQuery = listQuery({
  filters: {
    kind: z.enum(ENTRY_KINDS),
    account: Account,
    /** Money came into the bank, or left it. */
    flow: z.enum(["in", "out"]),
    owner: Id.describe(
      "A guardian, a program, or a company with its programs.",
    ),
    created_from: TimeFilter,
    created_to: TimeFilter,
  },
  sorts: ["created_at"],
  defaultSort: "-created_at",
});

export const listLedger = endpoint({
  method: "GET",
  path: "/wallet/internal/ledger/list",
  summary: "The entries that moved money, with their lines in rupiah",
  access: OFFICERS,
  query: LedgerQuery,
  response: PageFacts.extend({ entry: z.array(LedgerEntry) }),
});

export const ledgerTotals = endpoint({
  method: "GET",
  path: "/wallet/internal/ledger/summary",
  summary: "What the entries that the list would hold add up to, in rupiah",
  access: OFFICERS,
  query: LedgerQuery.pick({ q: true, search: true }),
  response: z.object({
    money_in: z.int().describe("Into the bank."),
    money_out: z.int(),
    net: z.int(),
    fees: z.int().describe("The platform's, on rewards and bonuses."),
  }),
});

export const exportLedger = endpoint({
  method: "GET",
  path: "/wallet/internal/ledger/export",
  summary: "Every line of those entries, oldest first, as a spreadsheet",
  access: OFFICERS,
  hourlyLimit: 60,
  query: LedgerQuery.pick({ q: true, search: true }).extend({
    format: SheetFormat,
  }),
  isDownload: true,
  response: z.unknown(),
});

export const Reconciliation = z.object({
  is_balanced: z.boolean(),
  checked_at: Timestamp,
  entries: z.int(),
  cash: Rupiah.describe(
    "All that came into the bank, less all that was paid out.",
  ),
  accounts: z
    .array(z.object({ account: Account, total: Rupiah }))
    .describe("Whose that cash is. They sum to it."),
  checks: z.array(
    z.object({
      name: z.enum(BOOK_CHECKS),
      faults: z.int(),
      examples: z.array(z.string()).describe("The first ten records at fault."),
    }),
  ),
});
export type Reconciliation = z.infer<typeof Reconciliation>;

export const reconcile = endpoint({
  method: "GET",
  path: "/wallet/internal/reconciliation/detail",
  summary:
    "Check the books against themselves and against every record that moved money",
  access: OFFICERS,
  response: z.object({ reconciliation: Reconciliation }),
});

const Waiting = z.object({
  count: z.int(),
  total: Rupiah,
  oldest_at: Timestamp.nullable(),
});

export const financeQueues = endpoint({
  method: "GET",
  path: "/wallet/internal/queue/summary",
  summary: "What waits on finance",
  access: OFFICERS,
  response: z.object({
    top_ups: Waiting,
    orders: Waiting,
    refunds: Waiting.describe("Posted, and not yet transferred."),
    requested: Waiting.describe("Withdrawals, like the next two."),
    approved: Waiting,
    processing: Waiting,
  }),
});

const text = z.string().nullable();

export const MoneySettings = z.object({
  fee_rate: z.number().describe("In percent, like the next two."),
  withholding_rate: z.number(),
  vat_rate: z.number(),
  minimum_withdrawal: Rupiah,
  second_approval_above: Rupiah.nullable().describe(
    "Null: one person is always enough.",
  ),
  invoice_days: z.int().describe("How long a company has to pay."),
  legal_name: text,
  npwp: text,
  address: text,
  transfer_instructions: text,
});
export type MoneySettings = z.infer<typeof MoneySettings>;

export const MoneySettingsInput = z.object({
  fee_rate: Percent,
  withholding_rate: Percent,
  vat_rate: Percent,
  minimum_withdrawal: Amount,
  second_approval_above: z.int().min(0).max(MAX_AMOUNT).nullable(),
  invoice_days: z.int().min(1).max(365),
  legal_name: clearable(oneLine(200)),
  npwp: clearable(Npwp),
  address: clearable(plainText(500)),
  transfer_instructions: clearable(plainText(1000)),
});

const SettingsAnswer = z.object({
  setting: MoneySettings.extend({
    allowed_actions: z.array(z.literal("edit")),
  }),
});

export const moneySettings = endpoint({
  method: "GET",
  path: "/wallet/internal/setting/detail",
  summary: "Rates, limits, and what invoices say of the operator",
  access: OFFICERS,
  response: SettingsAnswer,
});

export const updateMoneySettings = endpoint({
  method: "POST",
  path: "/wallet/internal/setting/update",
  summary:
    "Change the settings that are sent. Nothing already granted or invoiced changes",
  access: { roles: ADMIN_ROLES },
  body: MoneySettingsInput.partial(),
  response: SettingsAnswer,
});
