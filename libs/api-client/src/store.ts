import { combineSlices, configureStore } from "@reduxjs/toolkit";
import {
  createApi,
  fakeBaseQuery,
  setupListeners,
} from "@reduxjs/toolkit/query/react";
import type { ApiError } from "./api-error";

export const TAGS = [
  "Finding",
  "Program",
  "Wallet",
  "Notification",
  "Account",
  "Company",
  "Team",
  "Platform",
  "Asset",
  "Reply",
  "Request",
  "Checklist",
  "Library",
  "Profiling",
  "Template",
  "Report",
  "Scan",
  "Ownership",
  "Alert",
  "Incident",
  "ResponseSettings",
  "Webhook",
  "WebhookList",
] as const;
export type Tag = (typeof TAGS)[number];

/** Every query provides it. */
export const ANY = "Any";

const FRESH_SECONDS = 15;

/** Empty: features add their endpoints as they load. */
export const api = createApi({
  baseQuery: fakeBaseQuery<ApiError>(),
  tagTypes: [...TAGS, ANY],
  refetchOnMountOrArgChange: FRESH_SECONDS,
  refetchOnReconnect: true,
  endpoints: () => ({}),
});

/** Other singletons add their state with `slice.injectInto(rootReducer)`. */
export const rootReducer = combineSlices(api);

export const store = configureStore({
  reducer: rootReducer,
  middleware: (defaults) => defaults().concat(api.middleware),
});

setupListeners(store.dispatch);

export function invalidate(tags: readonly Tag[]): void {
  store.dispatch(api.util.invalidateTags([...tags]));
}

/** Refetches what is on screen, which stays there meanwhile, and drops the rest. */
export function refetchAll(): void {
  store.dispatch(api.util.invalidateTags([ANY]));
}

export function clearCache(): void {
  store.dispatch(api.util.resetApiState());
}
