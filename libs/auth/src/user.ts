import { createSlice, type PayloadAction } from "@reduxjs/toolkit";
import { rootReducer, store } from "@ronda/api-client";
import type { User } from "@ronda/contract";
import { useSelector } from "react-redux";

const slice = createSlice({
  name: "session",
  initialState: { user: null as User | null },
  reducers: {
    changed: (_, { payload }: PayloadAction<User | null>) => ({
      user: payload,
    }),
  },
  selectors: { user: (session) => session.user },
}).injectInto(rootReducer);

export function currentUser(): User | null {
  return slice.selectors.user(store.getState() as never);
}

export function setUser(user: User | null): void {
  store.dispatch(slice.actions.changed(user));
}

/** For a page that is open to visitors too. */
export function useOptionalUser(): User | null {
  return useSelector(slice.selectors.user);
}

/** For anything inside a portal, where the guard has let only users in. */
export function useUser(): User {
  const user = useOptionalUser();
  if (!user) throw new Error("useUser needs a route that requires sign-in.");
  return user;
}
