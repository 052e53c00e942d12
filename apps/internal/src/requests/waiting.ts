import { defineQuery } from "@ronda/api-client";
import { listInbox, writeFilters } from "@ronda/contract";

export const REQUESTS_PATH = "/di/request";

/** A request's status follows its program, which may be deleted. */
export const useInbox = defineQuery(listInbox, {
  provides: ["Request", "Program"],
});

/** The requests that wait for staff. */
export const WAITING = { status: ["new"] };

export function useWaitingRequests() {
  return useInbox({ query: { q: writeFilters(WAITING), limit: 1 } });
}
