import BellIcon from "@mui/icons-material/NotificationsNoneRounded";
import List from "@mui/material/List";
import type { UserNotification } from "@ronda/contract";
import { EmptyState, ErrorState, QueryState, RowsSkeleton } from "@ronda/ui";
import { useNotificationPages, useRead } from "./endpoints";
import { MoreOnScroll } from "./more-on-scroll";
import { NotificationRow } from "./notification-row";
import { useTexts } from "./texts";

const PAGE_SIZE = 20;

export function NotificationList({ onFollow }: { onFollow?: () => void }) {
  const t = useTexts();
  const query = useNotificationPages({ query: { limit: PAGE_SIZE } });
  const { error, hasNextPage, isFetching, fetchNextPage } = query;
  const [read] = useRead();

  function follow({ _id, read_at }: UserNotification) {
    if (!read_at) void read({ body: { notification_id: _id } });
    onFollow?.();
  }

  return (
    <QueryState query={query} skeleton={<RowsSkeleton rows={3} />}>
      {({ pages }) =>
        pages[0]?.count === 0 ? (
          <EmptyState
            icon={<BellIcon />}
            title={t("empty")}
            description={t("emptyHint")}
          />
        ) : (
          <>
            <List disablePadding>
              {rowsOf(pages).map((notification) => (
                <NotificationRow
                  key={notification._id}
                  notification={notification}
                  onFollow={() => follow(notification)}
                />
              ))}
            </List>
            {hasNextPage &&
              (error && !isFetching ? (
                <ErrorState error={error} onRetry={fetchNextPage} />
              ) : (
                <MoreOnScroll isLoading={isFetching} onMore={fetchNextPage} />
              ))}
          </>
        )
      }
    </QueryState>
  );
}

/** An arrival pushes rows down, so one can come on two pages. */
function rowsOf(pages: { usernotification: UserNotification[] }[]) {
  const rows = pages.flatMap((page) => page.usernotification);
  return [...new Map(rows.map((row) => [row._id, row])).values()];
}
