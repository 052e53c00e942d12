import {
  callApi,
  clearCache,
  isApiError,
  type Credentials,
} from "@ronda/api-client";
import * as contract from "@ronda/contract";
import { audienceOf } from "@ronda/domain";
import { currentUser, setUser } from "./user";

type Session = { token: string; user: contract.User } | null;

const NAME = "auth.session";

/** In memory only, and outside the store, where a browser extension can look. */
let accessToken: string | undefined;
let otherTabs: BroadcastChannel | undefined;

export function credentials(): Credentials | undefined {
  const user = currentUser();
  if (!accessToken || !user) return undefined;
  return { token: accessToken, audience: audienceOf(user.role) };
}

/** Tabs share one cookie, so they sign in, refresh and sign out together. */
export function followOtherTabs(): void {
  otherTabs = new BroadcastChannel(NAME);
  otherTabs.onmessage = ({ data }: MessageEvent<Session>) => adopt(data);
}

/** Picks up the cookie's session. Rejects if the server cannot say either way. */
export async function restoreSession(): Promise<void> {
  const cookies = document.cookie.split("; ");
  if (!cookies.includes(`${contract.SIGNED_IN_COOKIE}=1`)) return;
  await exclusively(async () => {
    if (!accessToken) await refresh();
  });
}

export function signIn(
  body: contract.RequestOf<typeof contract.signIn>["body"],
): Promise<void> {
  return exclusively(async () => {
    const { access_token } = await callApi(contract.signIn, { body });
    await begin(access_token);
  });
}

/** Rejects, and stays signed in, unless the server has ended the session. */
export function signOut(): Promise<void> {
  return exclusively(async () => {
    await callApi(contract.logout, { body: {} });
    announce(null);
  });
}

/**
 * Replaces a token that the server refused. Of the calls and tabs that ask at
 * once, the first refreshes and the others take its token.
 */
export async function renew(
  refusedToken: string,
): Promise<Credentials | undefined> {
  const askerId = currentUser()?._id;
  await exclusively(async () => {
    if (accessToken === refusedToken) await refresh();
  });
  // What one account asked for must never be sent again as another.
  return currentUser()?._id === askerId ? credentials() : undefined;
}

/** Only a 401 ends the session. An outage must not cost anyone their work. */
async function refresh(): Promise<void> {
  try {
    const { access_token } = await callApi(contract.refreshToken, { body: {} });
    await begin(access_token);
  } catch (error) {
    if (!isApiError(error) || error.status !== 401) throw error;
    announce(null);
  }
}

async function begin(token: string): Promise<void> {
  announce({ token, user: await callApi(contract.me, {}, { token }) });
}

function announce(session: Session): void {
  adopt(session);
  otherTabs?.postMessage(session);
}

function adopt(session: Session): void {
  const previous = currentUser();
  accessToken = session?.token;
  setUser(session?.user ?? null);
  if (previous && previous._id !== session?.user._id) clearCache();
}

/** One tab at a time may change the cookie. Needs HTTPS or localhost. */
async function exclusively(change: () => Promise<void>): Promise<void> {
  await navigator.locks.request(NAME, change);
}
