import { defineQuery } from "@ronda/api-client";
import { budgetSummary, walletIncome } from "@ronda/contract";

const provides = ["Wallet"] as const;

export const useBudget = defineQuery(budgetSummary, { provides });
export const useWalletIncome = defineQuery(walletIncome, { provides });
