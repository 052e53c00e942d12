import type { ReactNode } from "react";
import { ErrorState, InlineError, type LoadError } from "./error-state";
import { Loading, PageSkeleton } from "./skeletons";

/** The part of a query hook's result that the widgets read. */
export interface Query<Data> {
  /** The answer to the present arguments, never to earlier ones. */
  currentData?: Data;
  error?: LoadError;
  isFetching: boolean;
  refetch: () => unknown;
}

interface QueryStateProps<Data> {
  query: Query<Data>;
  skeleton?: ReactNode;
  /** Reports a failure in one line. */
  inline?: boolean;
  children: (data: Data) => ReactNode;
}

/**
 * A skeleton, then the data or an error with a retry. Data outlives a failed
 * refresh, so that a form inside it keeps what was typed.
 */
export function QueryState<Data>(props: QueryStateProps<Data>) {
  const { query, skeleton = <PageSkeleton />, inline, children } = props;

  if (query.currentData !== undefined) return children(query.currentData);
  if (query.error && !query.isFetching) {
    if (inline) return <InlineError onRetry={query.refetch} />;
    return <ErrorState error={query.error} onRetry={query.refetch} />;
  }
  return <Loading>{skeleton}</Loading>;
}
