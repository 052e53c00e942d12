import { defineQuery } from "@ronda/api-client";
import { rankDetail } from "@ronda/contract";

export const useRank = defineQuery(rankDetail, { provides: ["Wallet"] });
