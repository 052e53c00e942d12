import { skipToken } from "@ronda/api-client";
import { useUser } from "@ronda/auth";
import { writeFilters } from "@ronda/contract";
import {
  ASSESSMENT_TYPES,
  BOUNTY_TYPES,
  isAdmin,
  usesCredit,
} from "@ronda/domain";
import { useProgramRows } from "@ronda/views";

/** A quoted assessment is left out: while it is pending, it may be the company's turn. */
export const PENDING = {
  status: ["pending"],
  type: [...BOUNTY_TYPES, ...ASSESSMENT_TYPES.filter(usesCredit)],
};

/** How many programs wait for approval. Finance approves none. */
export function usePendingCount(): number | undefined {
  const request = { query: { q: writeFilters(PENDING), limit: 1 } };
  const isApprover = isAdmin(useUser().role);
  return useProgramRows(isApprover ? request : skipToken).data?.count;
}
