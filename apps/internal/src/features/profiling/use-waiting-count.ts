import { skipToken } from "@ronda/api-client";
import { useUser } from "@ronda/auth";
import { isAdmin } from "@ronda/domain";
import { useProfilingPrograms } from "@ronda/views";

/** How many entries wait for review. Finance reviews none. */
export function useWaitingCount(): number | undefined {
  const reviews = isAdmin(useUser().role);
  const request = reviews ? { query: { limit: 1 } } : skipToken;
  return useProfilingPrograms(request).data?.waiting;
}
