import { skipToken } from "@ronda/api-client";
import { useUser } from "@ronda/auth";
import { writeFilters } from "@ronda/contract";
import { ADMIN_QUEUES, isAdmin } from "@ronda/domain";
import { useProgramRows } from "@ronda/views";

export const PENDING = ADMIN_QUEUES.programs;

/** How many programs wait for approval or a quote. Finance gives neither. */
export function usePendingCount(): number | undefined {
  const request = { query: { q: writeFilters(PENDING), limit: 1 } };
  const isApprover = isAdmin(useUser().role);
  return useProgramRows(isApprover ? request : skipToken).data?.count;
}
