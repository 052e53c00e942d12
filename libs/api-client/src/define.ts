import type {
  BaseQueryFn,
  TypedUseInfiniteQuery,
  TypedUseMutation,
  TypedUseQuery,
} from "@reduxjs/toolkit/query/react";
import type {
  Endpoint,
  PageFacts,
  RequestOf,
  ResponseOf,
} from "@ronda/contract";
import { isApiError, type ApiError } from "./api-error";
import { callApi } from "./call-api";
import { connection } from "./connection";
import type { RequestParts } from "./encode-request";
import { ANY, api, store, type Tag } from "./store";

type Base = BaseQueryFn<void, unknown, ApiError>;

/** An endpoint that takes nothing is called with nothing. */
type Argument<E extends Endpoint> = keyof RequestOf<E> extends never
  ? ReturnType<() => void>
  : RequestOf<E>;

interface QueryOptions {
  provides?: readonly Tag[];
}

interface MutationOptions {
  /** Refetched after a failure too: a 409 means that the page is out of date. */
  invalidates?: readonly Tag[];
  /** The statuses that the page shows by itself, or `true` for all of them. */
  silent?: true | readonly number[];
}

const TOASTED_ON_REFETCH = [400, 404, 422, 429];

/**
 * A cached read, as in `useFinding({ params: { id } })`. A first load that
 * fails is the page's to show. A refused refetch is toasted, because the page
 * goes on showing what it had.
 */
export function defineQuery<E extends Endpoint>(
  endpoint: E,
  { provides = [] }: QueryOptions = {},
): TypedUseQuery<ResponseOf<E>, Argument<E>, Base> {
  const name = nameFor(endpoint);
  const { endpoints } = api.injectEndpoints({
    endpoints: (build) => ({
      [name]: build.query<unknown, RequestParts | undefined>({
        providesTags: [...provides, ANY],
        queryFn: (request, { queryCacheKey = "" }) =>
          run(
            endpoint,
            request,
            (status) =>
              TOASTED_ON_REFETCH.includes(status) && isCached(queryCacheKey),
          ),
      }),
    }),
  });
  return endpoints[name]?.useQuery as never;
}

/** A list that grows by `fetchNextPage`. The page shows every failure. */
export function defineInfiniteQuery<E extends Endpoint>(
  endpoint: E & { response: { _output: PageFacts } },
  { provides = [] }: QueryOptions = {},
): TypedUseInfiniteQuery<ResponseOf<E>, Argument<E>, number, Base> {
  const name = nameFor(endpoint);
  const { endpoints } = api.injectEndpoints({
    endpoints: (build) => ({
      [name]: build.infiniteQuery<unknown, RequestParts, number>({
        providesTags: [...provides, ANY],
        infiniteQueryOptions: {
          initialPageParam: 1,
          getNextPageParam: (last, _, page) =>
            page < (last as PageFacts).totalPage ? page + 1 : undefined,
        },
        queryFn: ({ queryArg, pageParam: page }) =>
          run(
            endpoint,
            { ...queryArg, query: { ...queryArg.query, page } },
            () => false,
          ),
      }),
    }),
  });
  return endpoints[name]?.useInfiniteQuery as never;
}

/**
 * A write, as in `const [save] = useSave()` and `save({ body }).unwrap()`.
 * Its failure is toasted. An idempotent endpoint gets its key by itself.
 */
export function defineMutation<E extends Endpoint>(
  endpoint: E,
  { invalidates = [], silent = [] }: MutationOptions = {},
): TypedUseMutation<ResponseOf<E>, Argument<E>, Base> {
  const name = nameFor(endpoint);
  const { endpoints } = api.injectEndpoints({
    endpoints: (build) => ({
      [name]: build.mutation<unknown, RequestParts | undefined>({
        invalidatesTags: invalidates,
        queryFn: (request) =>
          run(
            endpoint,
            request,
            (status) =>
              status !== 401 && silent !== true && !silent.includes(status),
          ),
      }),
    }),
  });
  return endpoints[name]?.useMutation as never;
}

let definitions = 0;

/**
 * RTK Query silently keeps the first of two endpoints with one name. A serial
 * number keeps one app's or feature's definition from shadowing another's.
 */
function nameFor({ method, path }: Endpoint): string {
  return `${method} ${path} #${++definitions}`;
}

function isCached(key: string): boolean {
  return store.getState().api.queries[key]?.data !== undefined;
}

async function run(
  endpoint: Endpoint,
  request: RequestParts = {},
  isToasted: (status: number) => boolean,
) {
  try {
    return { data: await callApi(endpoint, request as never) };
  } catch (error) {
    if (!isApiError(error)) throw error;
    if (isToasted(error.status)) connection().report(error.message);
    return { error };
  }
}
