import type { Credentials } from "@ronda/api-client";
import type { User } from "@ronda/contract";
import { audienceOf } from "@ronda/domain";
import { dropNote } from "./impersonation-note";
import { identityOf, setUser } from "./user";

export interface Session {
  token: string;
  user: User;
}

interface Held {
  /** The cookie's session, which all tabs share. */
  own: Session | null;
  /** An impersonation. It covers `own`, in this tab alone. */
  borrowed: Session | null;
}

/** In memory only, and outside the store, where a browser extension can look. */
let held: Held = { own: null, borrowed: null };

export function heldSessions(): Readonly<Held> {
  return held;
}

export function hold(change: Partial<Held>): void {
  const { own, borrowed } = { ...held, ...change };
  // An impersonation does not outlive the session of whoever began it.
  const isBacked = own && borrowed?.user.impersonator?._id === own.user._id;
  if (borrowed && !isBacked) dropNote();
  held = { own, borrowed: isBacked ? borrowed : null };
  setUser((held.borrowed ?? own)?.user ?? null);
}

export function credentials(): Credentials | undefined {
  const session = held.borrowed ?? held.own;
  if (!session) return undefined;
  const { token, user } = session;
  return { token, identity: identityOf(user), audience: audienceOf(user.role) };
}
