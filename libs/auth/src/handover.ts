import { createSlice, type PayloadAction } from "@reduxjs/toolkit";
import { rootReducer, store } from "@ronda/api-client";
import { useSelector } from "react-redux";

/** The tab has changed identity, and the shell has yet to take it to its page. */
export interface Handover {
  path: string;
  /** The impersonation ran out or was ended elsewhere, which needs saying. */
  isUnasked: boolean;
}

const slice = createSlice({
  name: "handover",
  initialState: { pending: null as Handover | null },
  reducers: {
    changed: (_, { payload }: PayloadAction<Handover | null>) => ({
      pending: payload,
    }),
  },
  selectors: { pending: ({ pending }) => pending },
}).injectInto(rootReducer);

export function startHandover(handover: Handover): void {
  store.dispatch(slice.actions.changed(handover));
}

export function finishHandover(): void {
  store.dispatch(slice.actions.changed(null));
}

export function useHandover(): Handover | null {
  return useSelector(slice.selectors.pending);
}
