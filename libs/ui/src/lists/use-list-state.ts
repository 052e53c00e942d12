import { useSearchParams } from "react-router-dom";
import { clearableFilters } from "../filters";
import {
  readListParams,
  writeListParams,
  type ListDefinition,
  type ListParams,
} from "./list-params";

export interface ListState extends ListDefinition, ListParams {
  /** Any change but the page's returns to page 1. `values` merges by field. */
  update: (change: Partial<ListParams>, options?: { replace: boolean }) => void;
  /** Whether a search or a filter may be hiding rows. */
  isNarrowed: boolean;
  /** Takes off the search and every filter that can be cleared. */
  widen: () => void;
}

/** A list's page, sort, search and filters, kept in the address. One list a page. */
export function useListState(list: ListDefinition): ListState {
  const [query, setQuery] = useSearchParams();
  const params = readListParams(query, list);
  const clearable = clearableFilters(list.filters, params.values);

  const update: ListState["update"] = (change, options) => {
    const values = { ...params.values, ...change.values };
    setQuery(
      writeListParams(query, list, { ...params, page: 1, ...change, values }),
      {
        ...options,
        preventScrollReset: true,
      },
    );
  };

  return {
    ...list,
    ...params,
    update,
    isNarrowed: params.search !== "" || clearable.length > 0,
    widen: () =>
      update({
        search: "",
        values: Object.fromEntries(clearable.map(({ field }) => [field, []])),
      }),
  };
}
