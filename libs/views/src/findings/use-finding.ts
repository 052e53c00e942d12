import { isApiError } from "@ronda/api-client";
import type { Finding } from "@ronda/contract";
import type { Query } from "@ronda/ui";
import { useState } from "react";
import { useFindingDetail } from "./endpoints";

/**
 * A finding, and `show` for the answer to a change: waiting for the refetch
 * would go on offering actions that were just used up.
 */
export function useFinding(id: string) {
  const detail = useFindingDetail({ params: { id } });
  const [changed, show] = useState<Finding>();
  const fetched = detail.currentData?.bugbountyprogramreport;
  const isBehind =
    changed?._id === id && fetched && fetched.revision < changed.revision;
  const newest = isBehind ? changed : fetched;
  const isGone = isApiError(detail.error) && detail.error.status === 404;

  const query: Query<Finding> = {
    ...detail,
    currentData: isGone ? undefined : newest,
  };
  return { query, show };
}
