import { skipToken } from "@ronda/api-client";
import { useScanDetail } from "./endpoints";
import { useFollowing } from "./use-following";

/** A scan, followed until it ends. With no id, it asks for nothing. */
export function useScan(id: string | undefined) {
  const query = useScanDetail(id ? { params: { id } } : skipToken);
  useFollowing(query, query.currentData && [query.currentData.scan]);
  return query;
}
