import Card from "@mui/material/Card";
import type { ComponentProps, ReactNode } from "react";
import { Page } from "../layout/page";
import { ErrorState } from "./error-state";
import { QueryState, type Query } from "./query-state";

interface QueryPageProps<Data> extends Pick<
  ComponentProps<typeof Page>,
  "title" | "back"
> {
  query: Query<Data>;
  children: (data: Data) => ReactNode;
}

/** A page that its record titles. If that fails to load, `title` stands in. */
export function QueryPage<Data>(props: QueryPageProps<Data>) {
  const { query, children, ...page } = props;

  if (query.error && !query.currentData && !query.isFetching) {
    return (
      <Page {...page}>
        <Card>
          <ErrorState error={query.error} onRetry={query.refetch} />
        </Card>
      </Page>
    );
  }
  return <QueryState query={query}>{children}</QueryState>;
}
