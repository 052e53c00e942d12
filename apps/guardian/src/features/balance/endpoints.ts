import { defineQuery } from "@ronda/api-client";
import { walletIncome } from "@ronda/contract";

export const useIncome = defineQuery(walletIncome, { provides: ["Wallet"] });
