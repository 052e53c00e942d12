import { defineQuery } from "@ronda/api-client";
import { walletIncome } from "@ronda/contract";

const provides = ["Wallet"] as const;

export const useWalletIncome = defineQuery(walletIncome, { provides });
