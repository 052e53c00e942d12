import { defineQuery } from "@ronda/api-client";
import { guardianDashboard } from "@ronda/contract";

export const useWork = defineQuery(guardianDashboard, {
  provides: ["Finding", "Program", "Wallet", "Account"],
});
