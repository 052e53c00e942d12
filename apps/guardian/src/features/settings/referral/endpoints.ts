import { defineQuery } from "@ronda/api-client";
import { config, listReferrals } from "@ronda/contract";

export const useConfig = defineQuery(config, { provides: ["Platform"] });

export const useReferrals = defineQuery(listReferrals, {
  provides: ["Account"],
});
