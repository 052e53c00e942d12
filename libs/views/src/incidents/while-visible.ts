import { isApiError } from "@ronda/api-client";

/** Access can end while an incident's page is open, and then nothing of it stays. */
export function whileVisible<
  Query extends { error?: unknown; currentData?: unknown },
>(query: Query): Query {
  const isGone = isApiError(query.error) && query.error.status === 404;
  return isGone ? { ...query, currentData: undefined } : query;
}
