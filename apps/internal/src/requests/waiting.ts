import { defineQuery } from "@ronda/api-client";
import { listInbox, writeFilters } from "@ronda/contract";
import { ADMIN_QUEUES } from "@ronda/domain";

export const REQUESTS_PATH = "/di/request";

/** A request's status follows its program, which may be deleted. */
export const useInbox = defineQuery(listInbox, {
  provides: ["Request", "Program"],
});

export function useWaitingRequests() {
  return useInbox({
    query: { q: writeFilters(ADMIN_QUEUES.requests), limit: 1 },
  });
}
