import SearchOff from "@mui/icons-material/SearchOffRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import LinearProgress from "@mui/material/LinearProgress";
import { useEffect, useEffectEvent, useRef, type ReactNode } from "react";
import {
  EmptyState,
  ErrorState,
  Loading,
  RowsSkeleton,
  type EmptyStateProps,
  type Query,
} from "../states";
import { Pager } from "./pager";
import { useTexts } from "./texts";
import type { ListState } from "./use-list-state";

export type Paging = Pick<ListState, "page" | "limit" | "update"> &
  Partial<Pick<ListState, "isNarrowed" | "widen">>;

export interface PagedListProps<Data> {
  list: Paging;
  /** `data` is the last answer, which stays while the next one loads. */
  query: Query<Data> & { data?: Data };
  /** For a list that is empty with no search or filter on it. */
  empty: EmptyStateProps;
  skeleton?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** One page of a server's list, in every state, with its pager. */
export function PagedList<Data extends { count: number }>(
  props: PagedListProps<Data>,
) {
  const { list, query, empty, skeleton, children } = props;
  const t = useTexts();
  const top = useRef<HTMLDivElement>(null);
  const data = query.currentData ?? query.data;
  const stale = query.currentData === undefined;
  const pastTheEnd = useReturnToLastPage(list, query.currentData?.count);

  if (stale && query.error && !query.isFetching) {
    return (
      <Card>
        <ErrorState error={query.error} onRetry={query.refetch} />
      </Card>
    );
  }
  if (!data || pastTheEnd || (stale && data.count === 0)) {
    return (
      <Loading>
        {skeleton ?? (
          <Card>
            <RowsSkeleton />
          </Card>
        )}
      </Loading>
    );
  }
  if (data.count === 0) {
    return (
      <Card role="status">
        {list.isNarrowed ? (
          <EmptyState
            icon={<SearchOff />}
            title={t("noMatch")}
            description={t("noMatchHint")}
            action={
              <Button variant="outlined" onClick={list.widen}>
                {t("widen")}
              </Button>
            }
          />
        ) : (
          <EmptyState {...empty} />
        )}
      </Card>
    );
  }
  return (
    <div>
      <div ref={top} style={{ scrollMarginTop: 160 }} />
      <Box aria-busy={stale} sx={{ position: "relative", mb: 2 }}>
        {stale && (
          <LinearProgress
            aria-hidden
            sx={{ position: "absolute", inset: "0 12px auto", height: 2 }}
          />
        )}
        {children(data)}
      </Box>
      <Pager
        page={list.page}
        limit={list.limit}
        count={data.count}
        onChange={(change) => {
          list.update(change);
          top.current?.scrollIntoView({ block: "nearest" });
        }}
      />
    </div>
  );
}

/** A page can be past the end through an old link, or as rows leave the list. */
function useReturnToLastPage(list: Paging, count = 0): boolean {
  const lastPage = Math.ceil(count / list.limit);
  const pastTheEnd = count > 0 && list.page > lastPage;
  const goTo = useEffectEvent((page: number) =>
    list.update({ page }, { replace: true }),
  );

  useEffect(() => {
    if (pastTheEnd) goTo(lastPage);
  }, [pastTheEnd, lastPage]);
  return pastTheEnd;
}
