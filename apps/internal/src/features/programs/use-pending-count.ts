import { skipToken } from "@ronda/api-client";
import { useUser } from "@ronda/auth";
import { writeFilters } from "@ronda/contract";
import { isAdmin } from "@ronda/domain";
import { useProgramRows } from "@ronda/views";

/** Once there is a quote, it is the company's turn. */
export const PENDING = { status: ["pending"], is_quoted: ["false"] };

/** How many programs wait for approval or a quote. Finance gives neither. */
export function usePendingCount(): number | undefined {
  const request = { query: { q: writeFilters(PENDING), limit: 1 } };
  const isApprover = isAdmin(useUser().role);
  return useProgramRows(isApprover ? request : skipToken).data?.count;
}
