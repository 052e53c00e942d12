import { invalidate } from "@ronda/api-client";
import type { Scan } from "@ronda/contract";
import { isUnderWay } from "@ronda/domain";
import type { Query } from "@ronda/ui";
import { useEffect, useEffectEvent, useRef } from "react";

const POLL_MS = 1500;

/** For scans that a schedule or someone else starts. */
export const LIVE = { pollingInterval: 10_000, skipPollingIfUnfocused: true };

/** Follows a query that gives scans. */
export function useFollowing(
  query: Query<unknown>,
  scans: Pick<Scan, "_id" | "status">[] = [],
) {
  useUnderWay(
    query,
    scans.filter(isUnderWay).map(({ _id }) => _id),
  );
}

/** Polls while there is a key, one for each scan under way. When one goes, all that shows results is read again. */
export function useUnderWay(query: Query<unknown>, keys: string[]) {
  const underWay = keys.join();
  const poll = useEffectEvent(() => {
    const isGone = query.error?.status === 403 || query.error?.status === 404;
    if (!document.hidden && !query.isFetching && !isGone) query.refetch();
  });
  const followed = useRef<string[]>([]);

  useEffect(() => {
    const present = underWay ? underWay.split(",") : [];
    if (followed.current.some((key) => !present.includes(key)))
      invalidate(["Scan", "Asset"]);
    followed.current = present;
    if (!underWay) return;
    const timer = setInterval(() => poll(), POLL_MS);
    return () => clearInterval(timer);
  }, [underWay]);
}
