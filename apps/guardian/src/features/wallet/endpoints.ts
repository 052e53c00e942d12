import { defineQuery } from "@ronda/api-client";
import { walletHistory } from "@ronda/contract";

export const useHistory = defineQuery(walletHistory, { provides: ["Wallet"] });
