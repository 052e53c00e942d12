import { listPath, QueryState, RowsSkeleton, Section } from "@ronda/ui";
import { CountLink, queueLink, useFindingCounts } from "@ronda/views";
import {
  REQUESTS_PATH,
  useWaitingRequests,
  WAITING,
} from "../../requests/waiting";
import { useTexts } from "./texts";

/** What reporters and customers are waiting for. `path` is the queue's. */
export function AttentionSection({ path }: { path: string }) {
  const t = useTexts();
  const query = useFindingCounts({ query: {} });
  const requests = useWaitingRequests();

  return (
    <Section title={t("attention")}>
      <QueryState inline query={query} skeleton={<RowsSkeleton rows={2} />}>
        {({ overdue, appealed }) => (
          <>
            <CountLink count={overdue} to={path + queueLink("overdue")}>
              {t("overdue")}
            </CountLink>
            <CountLink count={appealed} to={path + queueLink("appeals")}>
              {t("appeals")}
            </CountLink>
          </>
        )}
      </QueryState>
      <QueryState inline query={requests} skeleton={<RowsSkeleton rows={1} />}>
        {({ count }) => (
          <CountLink count={count} to={listPath(REQUESTS_PATH, WAITING)}>
            {t("requests")}
          </CountLink>
        )}
      </QueryState>
    </Section>
  );
}
