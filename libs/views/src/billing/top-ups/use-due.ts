import { skipToken } from "@ronda/api-client";
import { useCan } from "@ronda/auth";
import type { TopUp } from "@ronda/contract";
import { useEngagementDetail } from "../../engagements/endpoints";

/**
 * What is left to transfer. A top-up is settled by whatever arrives, but an
 * engagement's price is owed in full, unless it has been called off.
 */
export function useDue({ status, purpose, program, total }: TopUp): number {
  const can = useCan();
  const mayOwe = status === "received" && purpose === "engagement";
  const { currentData } = useEngagementDetail(
    mayOwe && program && can("program:read")
      ? { params: { id: program._id } }
      : skipToken,
  );
  if (status === "requested") return total;
  return currentData?.engagement.invoice?.unpaid ?? 0;
}
