import { MAX_PAGE_SIZE, type TeamMember } from "@ronda/contract";
import type { Query } from "@ronda/ui";
import { useEffect } from "react";
import { useMemberPages } from "../endpoints";

/** Every member, once the last page has come: a count of some would mislead. */
export function useWholeTeam(): Query<TeamMember[]> {
  const {
    currentData,
    error,
    isFetching,
    hasNextPage,
    fetchNextPage,
    refetch,
  } = useMemberPages({ query: { limit: MAX_PAGE_SIZE } });

  useEffect(() => {
    if (hasNextPage && !isFetching && !error) void fetchNextPage();
  }, [hasNextPage, isFetching, error, fetchNextPage]);

  return {
    currentData: hasNextPage
      ? undefined
      : currentData?.pages.flatMap((page) => page.member),
    error,
    isFetching,
    refetch,
  };
}
