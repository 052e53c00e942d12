export { guard, type Verdict } from "./guard";
export {
  credentials,
  followOtherTabs,
  renew,
  restoreSession,
  signIn,
  signOut,
} from "./session";
export { useOptionalUser, useUser } from "./user";
