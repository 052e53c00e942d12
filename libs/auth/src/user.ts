import { createSlice, type PayloadAction } from "@reduxjs/toolkit";
import { clearCache, refetchAll, rootReducer, store } from "@ronda/api-client";
import type { User } from "@ronda/contract";
import { isFeatureOff, isGranted, type Permission } from "@ronda/domain";
import { useCallback } from "react";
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

/** Tells a user from staff who are acting as that user. */
export function identityOf({ _id, impersonator }: User): string {
  return impersonator ? `${impersonator._id} as ${_id}` : _id;
}

/** Cached answers belong to one identity, and list what its rights allowed. */
export function setUser(user: User | null): void {
  const previous = currentUser();
  if (JSON.stringify(user) === JSON.stringify(previous)) return;
  store.dispatch(slice.actions.changed(user));
  if (!previous) return;
  if (!user || identityOf(user) !== identityOf(previous)) clearCache();
  else if (rightsOf(user) !== rightsOf(previous)) refetchAll();
}

function rightsOf({ role, permissions, stateCompany }: User): string {
  return JSON.stringify([role, permissions, stateCompany]);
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

/** Permissions divide a company's members. Others are limited by role alone. */
export function can(user: User | null, permission: Permission): boolean {
  if (!user) return false;
  if (user.role !== "company") return true;
  return (
    !lacksFeature(user, permission) && isGranted(user.permissions, permission)
  );
}

export function lacksFeature({ stateCompany }: User, permission: Permission) {
  return !!stateCompany && isFeatureOff(stateCompany.app.data, permission);
}

/** As in `useCan()("team:read")`. A record's `allowed_actions` come first. */
export function useCan(): (permission: Permission) => boolean {
  const user = useOptionalUser();
  return useCallback((permission) => can(user, permission), [user]);
}
