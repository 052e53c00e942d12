export { guard, signInPath, type Verdict } from "./guard";
export { finishHandover, useHandover, type Handover } from "./handover";
export { credentials } from "./held-sessions";
export {
  impersonate,
  impersonationEnd,
  stopImpersonating,
} from "./impersonation";
export { keptWorkOf } from "./kept-work";
export { followOtherTabs } from "./other-tabs";
export { ownPath } from "./own-path";
export { noteRefusal, recheckUser, reloadUser } from "./reload-user";
export {
  forgetSession,
  renew,
  restoreSession,
  signIn,
  signInBy,
  signOut,
} from "./session";
export {
  can,
  currentUser,
  identityOf,
  lacksFeature,
  useCan,
  useOptionalUser,
  useUser,
} from "./user";
