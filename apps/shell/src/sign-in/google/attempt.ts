// OpenID Connect's implicit flow, which needs none of Google's scripts.
const AUTHORIZATION_ENDPOINT = "https://accounts.google.com/o/oauth2/v2/auth";

/** In the tab's own storage, so no other tab or site can answer for it. */
const KEY = "google_attempt";

interface Start {
  /** The page with the button, and its query. */
  from: { pathname: string; search: string };
  referral?: string;
}

type Attempt = Start & { state: string; nonce: string };

export interface Identity {
  token: string;
  nonce: string;
  referral?: string;
}

export type Answer = Pick<Start, "from"> &
  ({ identity: Identity } | { problem: "cancelled" | "refused" | "unasked" });

/** Remembers a new attempt, and returns the address to send the browser to. */
export function beginAttempt(clientId: string, start: Start): string {
  const secrets = { state: crypto.randomUUID(), nonce: crypto.randomUUID() };
  sessionStorage.setItem(KEY, JSON.stringify({ ...start, ...secrets }));

  return `${AUTHORIZATION_ENDPOINT}?${new URLSearchParams({
    client_id: clientId,
    redirect_uri: `${location.origin}/login-redirect`,
    response_type: "id_token",
    scope: "openid profile email",
    prompt: "select_account",
    ...secrets,
  })}`;
}

/** Reads the fragment that Google sent the browser back with. */
export function readAnswer(fragment: string): Answer {
  const answer = new URLSearchParams(fragment.slice(1));
  const attempt = JSON.parse(
    sessionStorage.getItem(KEY) ?? "null",
  ) as Attempt | null;

  // Otherwise a link could sign someone in to its sender's account.
  if (!attempt || answer.get("state") !== attempt.state) {
    return { from: { pathname: "/login", search: "" }, problem: "unasked" };
  }
  const { from, nonce, referral } = attempt;
  const token = answer.get("id_token");
  if (token) return { from, identity: { token, nonce, referral } };

  const isCancelled = answer.get("error") === "access_denied";
  return { from, problem: isCancelled ? "cancelled" : "refused" };
}

export function forgetAttempt(): void {
  sessionStorage.removeItem(KEY);
}
