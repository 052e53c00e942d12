import {
  cleanFilterValue,
  MAX_SEARCH_LENGTH,
  type Filter,
  type FilterValues,
} from "../filters";

export const PAGE_SIZES = [10, 20, 30, 40, 50];
export const DEFAULT_PAGE_SIZE = 10;

export interface SortField {
  field: string;
  label: string;
  /** Names read best from A; dates and amounts from the largest. */
  ascendingFirst?: boolean;
}

export interface ListDefinition {
  filters: Filter[];
  sorts: SortField[];
  /** A field, after a minus for descending order. */
  defaultSort: string;
}

export interface ListParams {
  page: number;
  limit: number;
  sort: string;
  search: string;
  values: FilterValues;
}

export function parseSort(sort: string) {
  return { field: sort.replace(/^-/, ""), descending: sort.startsWith("-") };
}

/** The order after choosing a field: its natural one, or else the reverse. */
export function nextSort(
  sort: string,
  { field, ascendingFirst }: SortField,
): string {
  const current = parseSort(sort);
  const ascending =
    current.field === field ? current.descending : ascendingFirst;
  return ascending ? field : `-${field}`;
}

/** Anyone can edit an address, so whatever is not valid falls back to its default. */
export function readListParams(
  query: URLSearchParams,
  list: ListDefinition,
): ListParams {
  const page = query.get("page") ?? "";
  const limit = Number(query.get("limit"));
  const sort = query.get("sort") ?? "";
  const sortable = list.sorts.some(
    ({ field }) => field === parseSort(sort).field,
  );
  const values = list.filters
    .map(
      (filter) =>
        [
          filter.field,
          cleanFilterValue(filter, query.getAll(filter.field)),
        ] as const,
    )
    .filter(([, value]) => value.length > 0);

  return {
    page: /^[1-9]\d{0,4}$/.test(page) ? Number(page) : 1,
    limit: PAGE_SIZES.includes(limit) ? limit : DEFAULT_PAGE_SIZE,
    sort: sortable ? sort : list.defaultSort,
    search: (query.get("search") ?? "").slice(0, MAX_SEARCH_LENGTH).trim(),
    values: Object.fromEntries(values),
  };
}

/** Leaves defaults out of the address, and keeps what is not the list's. */
export function writeListParams(
  query: URLSearchParams,
  list: ListDefinition,
  params: ListParams,
): URLSearchParams {
  const defaults = readListParams(new URLSearchParams(), list);
  const next = new URLSearchParams(query);

  for (const { field } of list.filters) {
    next.delete(field);
    const values = params.values[field] ?? [];
    if (values.join() === defaults.values[field]?.join()) continue;
    for (const value of values) next.append(field, value);
  }
  for (const name of ["search", "sort", "limit", "page"] as const) {
    next.delete(name);
    if (params[name] !== defaults[name]) next.set(name, String(params[name]));
  }
  return next;
}

/** The address of a list with these filters on. */
export function listPath(
  path: string,
  values: Record<string, readonly string[]>,
): string {
  const pairs = Object.entries(values).flatMap(([field, chosen]) =>
    chosen.map((value) => [field, value]),
  );
  return `${path}?${new URLSearchParams(pairs)}`;
}
