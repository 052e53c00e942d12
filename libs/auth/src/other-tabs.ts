import type { User } from "@ronda/contract";
import { heldSessions, hold, type Session } from "./held-sessions";

const NAME = "auth.session";

let sessions: BroadcastChannel | undefined;
let users: BroadcastChannel | undefined;

/** Tabs share one cookie, so they sign in, refresh and sign out together. */
export function followOtherTabs(): void {
  sessions = new BroadcastChannel(NAME);
  sessions.onmessage = ({ data }: MessageEvent<Session | null>) =>
    hold({ own: data });
  users = new BroadcastChannel("auth.user");
  users.onmessage = ({ data }: MessageEvent<User>) => updateOwnUser(data);
}

export function announceSession(own: Session | null): void {
  hold({ own });
  sessions?.postMessage(own);
}

/** Carries no token, so news that comes late cannot undo a sign-out. */
export function announceUser(user: User): void {
  updateOwnUser(user);
  users?.postMessage(user);
}

function updateOwnUser(user: User): void {
  const { own } = heldSessions();
  if (own?.user._id === user._id) hold({ own: { ...own, user } });
}

/** One tab at a time may change the cookie. Needs HTTPS or localhost. */
export async function exclusively<Result>(
  change: () => Promise<Result>,
): Promise<Result> {
  return await navigator.locks.request(NAME, change);
}
