import { defineQuery } from "@ronda/api-client";
import { platformGrowth, setupChecklist, staffQueues } from "@ronda/contract";

export const useChecklist = defineQuery(setupChecklist, {
  provides: ["Platform", "Account", "Team"],
});
export const useStaffQueues = defineQuery(staffQueues, {
  provides: [
    "Finding",
    "Program",
    "Account",
    "Request",
    "Incident",
    "Scan",
    "Wallet",
  ],
});
export const useGrowth = defineQuery(platformGrowth, {
  provides: ["Company", "Account", "Program", "Finding"],
});
