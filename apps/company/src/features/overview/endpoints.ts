import { defineQuery } from "@ronda/api-client";
import { companyToday, companyTrends, riskiestAssets } from "@ronda/contract";

export const useToday = defineQuery(companyToday, {
  provides: [
    "Finding",
    "Scan",
    "Incident",
    // The next steps are ticked off by these.
    "Program",
    "Asset",
    "Wallet",
    "ResponseSettings",
    "Team",
  ],
});

export const useTrends = defineQuery(companyTrends, {
  provides: ["Finding", "Scan"],
});

export const useRiskiest = defineQuery(riskiestAssets, {
  provides: ["Finding", "Scan", "Asset"],
});
