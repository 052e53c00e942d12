import { writeFilters } from "@ronda/contract";
import { useRequests } from "@ronda/views";

export const REQUESTS_PATH = "/di/request";

/** The requests that wait for staff. */
export const WAITING = { status: ["new"] };

export function useWaitingRequests() {
  return useRequests({ query: { q: writeFilters(WAITING), limit: 1 } });
}
