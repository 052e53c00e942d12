import { STAFF_ROLES } from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Id, Rupiah, Timestamp } from "./fields";
import { listQuery, PageFacts, TimeFilter } from "./list";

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
    total_earned: Rupiah.describe("Every reward, paid or owed, as corrected."),
  }),
});

export const WALLET_ENTRY_KINDS = ["reward", "correction"] as const;

export const WalletEntry = z.object({
  _id: Id,
  kind: z.enum(WALLET_ENTRY_KINDS),
  amount: Rupiah.describe("The change in the balance."),
  owed: Rupiah.describe("The change in what is owed to the guardian."),
  debt: Rupiah.describe("The change in the guardian's debt."),
  points: z.number(),
  finding: z
    .object({ _id: Id, title: z.string(), program_name: z.string() })
    .nullable(),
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
