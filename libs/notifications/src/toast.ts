import { createSlice, nanoid, type PayloadAction } from "@reduxjs/toolkit";
import { rootReducer, store } from "@ronda/api-client";

export interface Toast {
  id: string;
  severity: "success" | "info" | "error";
  message: string;
}

const MAX_TOASTS = 3;

export const toasts = createSlice({
  name: "toasts",
  initialState: [] as Toast[],
  reducers: {
    // Several calls that fail for one reason say so once.
    shown: (all, { payload }: PayloadAction<Toast>) =>
      [
        ...all.filter(({ message }) => message !== payload.message),
        payload,
      ].slice(-MAX_TOASTS),
    dismissed: (all, { payload }: PayloadAction<string>) =>
      all.filter(({ id }) => id !== payload),
  },
}).injectInto(rootReducer);

const show = (severity: Toast["severity"]) => (message: string) => {
  store.dispatch(toasts.actions.shown({ id: nanoid(), severity, message }));
};

export const toast = {
  success: show("success"),
  info: show("info"),
  error: show("error"),
};
