import { invalidate } from "@ronda/api-client";
import type { Scan } from "@ronda/contract";
import { isUnderWay } from "@ronda/domain";
import type { Query } from "@ronda/ui";
import { useEffect, useEffectEvent, useRef } from "react";

const POLL_MS = 1500;

/** For scans that a schedule or someone else starts. */
export const LIVE = { pollingInterval: 10_000, skipPollingIfUnfocused: true };

/** Polls while any of a query's scans is under way. When one ends, all that shows results is read again. */
export function useFollowing(
  query: Query<unknown>,
  scans: Pick<Scan, "_id" | "status">[] = [],
) {
  const underWay = scans
    .filter(isUnderWay)
    .map(({ _id }) => _id)
    .join();
  const poll = useEffectEvent(() => {
    const isGone = query.error?.status === 403 || query.error?.status === 404;
    if (!document.hidden && !query.isFetching && !isGone) query.refetch();
  });
  const followed = useRef<string[]>([]);

  useEffect(() => {
    if (followed.current.some((id) => !underWay.includes(id)))
      invalidate(["Scan", "Asset"]);
    followed.current = underWay ? underWay.split(",") : [];
    if (!underWay) return;
    const timer = setInterval(() => poll(), POLL_MS);
    return () => clearInterval(timer);
  }, [underWay]);
}
