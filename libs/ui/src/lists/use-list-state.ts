import { startTransition, useOptimistic } from "react";
import { useNavigate, useSearchParams } from "react-router-dom";
import { clearableFilters, type FilterValues } from "../filters";
import {
  readListParams,
  writeListParams,
  type ListDefinition,
  type ListParams,
} from "./list-params";

export interface ListState extends ListDefinition, ListParams {
  /** `values` with any change that has yet to reach the address, for controls. */
  chosen: FilterValues;
  /** Any change but the page's returns to page 1. `values` merges by field. */
  update: (change: Partial<ListParams>, options?: { replace: boolean }) => void;
  /** Whether a search or a filter may be hiding rows. */
  isNarrowed: boolean;
  /** Takes off the search and every filter that can be cleared. */
  widen: () => void;
}

/** A list's page, sort, search and filters, kept in the address. One list a page. */
export function useListState(list: ListDefinition): ListState {
  const navigate = useNavigate();
  const [query] = useSearchParams();
  // The router renders an address late. Without this a box would tick late too,
  // and a quick second change would undo the first.
  const [latestQuery, setLatestQuery] = useOptimistic(query);
  const params = readListParams(query, list);
  const latest = readListParams(latestQuery, list);
  const clearable = clearableFilters(list.filters, params.values);

  const update: ListState["update"] = (change, options) => {
    const values = { ...latest.values, ...change.values };
    const next = writeListParams(latestQuery, list, {
      ...latest,
      page: 1,
      ...change,
      values,
    });
    startTransition(async () => {
      setLatestQuery(next);
      await navigate(`?${next}`, { ...options, preventScrollReset: true });
    });
  };

  return {
    ...list,
    ...params,
    chosen: latest.values,
    update,
    isNarrowed: params.search !== "" || clearable.length > 0,
    widen: () =>
      update({
        search: "",
        values: Object.fromEntries(clearable.map(({ field }) => [field, []])),
      }),
  };
}
