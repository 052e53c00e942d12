import { defineQuery } from "@ronda/api-client";
import { listRequests, publicPrices } from "@ronda/contract";

export const usePublicPrices = defineQuery(publicPrices, {
  provides: ["Platform"],
});

/** A request's status follows its program, which may be deleted. */
export const useRequests = defineQuery(listRequests, {
  provides: ["Request", "Program"],
});
