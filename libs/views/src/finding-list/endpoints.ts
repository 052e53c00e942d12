import { defineQuery } from "@ronda/api-client";
import { countFindings, listFindings } from "@ronda/contract";

export const useFindingRows = defineQuery(listFindings, {
  provides: ["Finding"],
});
export const useFindingCounts = defineQuery(countFindings, {
  provides: ["Finding"],
});

/** How many findings wait for the user, as a menu's badge. */
export function useWaitingCount(): number | undefined {
  return useFindingCounts({ query: { q: "waiting=true" } }).data?.waiting;
}
