import { STAFF_ROLES } from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Id, Rupiah, Timestamp } from "./fields";
import { listQuery, PageFacts, TimeFilter } from "./list";
import { Named } from "./money-fields";

const owner = { roles: ["guardian"], permission: "wallet:read" } as const;

export const walletIncome = endpoint({
  method: "GET",
  path: "/public/wallets/income",
  summary: "The guardian's balances",
  access: owner,
  response: z.object({
    total_balance: Rupiah.describe("What can be withdrawn now."),
    total_owed: Rupiah.describe("Granted, and waiting for a program's funds."),
    total_debt: Rupiah.describe("To be taken from later rewards."),
    total_earned: Rupiah.describe(
      "Every reward, bonus and fee, paid or owed, as corrected, before tax.",
    ),
    total_withdrawing: Rupiah.describe("Asked for, and not yet paid out."),
    total_withheld: Rupiah.describe("Tax taken from what was earned."),
    minimum_withdrawal: Rupiah,
    withholding_rate: z.number().describe("In percent."),
  }),
});

export const WALLET_ENTRY_KINDS = [
  "reward",
  "correction",
  "owed_paid",
  "bonus",
  "engagement_fee",
  "withdrawal",
  "withdrawal_returned",
  "payout_reversed",
  "adjustment",
] as const;

export const WalletEntry = z.object({
  _id: Id,
  kind: z.enum(WALLET_ENTRY_KINDS),
  amount: Rupiah.describe("The change in the balance."),
  owed: Rupiah.describe("The change in what is owed to the guardian."),
  debt: Rupiah.describe("The change in the guardian's debt."),
  withheld: Rupiah.describe("The tax taken, or if negative given back."),
  points: z.number(),
  finding: z
    .object({
      _id: Id,
      title: z
        .string()
        .describe("Its reference, for a token without finding:read."),
      program_name: z.string(),
    })
    .nullable(),
  engagement: Named.nullable(),
  withdrawal: z.object({ _id: Id, reference: z.string() }).nullable(),
  note: z.string().nullable().describe("Why finance returned or corrected it."),
  created_at: Timestamp,
});
export type WalletEntry = z.infer<typeof WalletEntry>;

export const walletHistory = endpoint({
  method: "GET",
  path: "/wallet/guardian/history/list",
  summary: "The entries that moved the guardian's money",
  access: owner,
  query: listQuery({
    filters: {
      kind: z.enum(WALLET_ENTRY_KINDS),
      created_from: TimeFilter,
      created_to: TimeFilter,
    },
    sorts: ["created_at"],
    defaultSort: "-created_at",
  }),
  response: PageFacts.extend({ history: z.array(WalletEntry) }),
});

const Movements = z.object({
  rewards: Rupiah.describe("Paid in the period, as corrected, before tax."),
  bonuses: Rupiah,
  engagement_fees: Rupiah,
  withheld: Rupiah.describe("Negative, like all that leaves."),
  adjustments: Rupiah,
  paid_out: Rupiah.describe("To bank accounts, less what was reversed."),
});

export const YearlyStatement = Movements.extend({
  year: z.int(),
  name: z.string().describe("The verified name, if there is one."),
  username: z.string().nullable(),
  issuer: z.string().nullable().describe("The operator's legal name."),
  opening: Rupiah.describe(
    "The balance and what is being withdrawn, less any debt.",
  ),
  closing: Rupiah.describe("The opening plus the movements."),
  owed: Rupiah.describe("At the close."),
  months: z.array(Movements).describe("Twelve, from January."),
});
export type YearlyStatement = z.infer<typeof YearlyStatement>;

export const yearlyStatement = endpoint({
  method: "GET",
  path: "/wallet/guardian/statement/year",
  summary: "The guardian's statement for a calendar year in Jakarta",
  access: owner,
  query: z.object({
    year: z.coerce
      .number<number | string>()
      .int()
      .min(2000)
      .max(2999)
      .optional()
      .describe("This one, if left out."),
  }),
  response: z.object({
    statement: YearlyStatement,
    years: z
      .array(z.int())
      .describe("From this one back to their first entry."),
  }),
});

export const budgetSummary = endpoint({
  method: "GET",
  path: "/wallet/:role/budget/summary",
  summary: "Money over all the programs that the caller may see",
  access: { roles: ["company", ...STAFF_ROLES], permission: "wallet:read" },
  response: z.object({ available: Rupiah, paid: Rupiah, owed: Rupiah }),
});

const Rank = z.object({ name: z.string(), min_point: z.number() });

export const rankDetail = endpoint({
  method: "GET",
  path: "/user/guardian/rank/detail",
  summary: "The guardian's points, rank and progress",
  access: owner,
  response: z.object({
    points: z.number(),
    rank: Rank.nullable(),
    next_rank: Rank.nullable(),
    progress: z.number(),
    points_to_level_up: z.number(),
  }),
});
