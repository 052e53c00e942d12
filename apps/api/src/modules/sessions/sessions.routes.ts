import * as contract from "@ronda/contract";
import { notSignedIn } from "../../platform/errors";
import { route } from "../../platform/http/route";
import { signOut } from "./end-session";
import { bearerTokenOf } from "./identify";
import { refreshSession } from "./refresh-session";
import {
  clearSessionCookies,
  refreshCookieOf,
  setSessionCookies,
} from "./session-cookies";
import { signIn } from "./sign-in";

export const sessionRoutes = [
  route(contract.signIn, async (ctx, { body, request, reply }) => {
    const tokens = await signIn(ctx, { ...body, ip: request.ip });
    setSessionCookies(reply, tokens.refresh_token);
    return tokens;
  }),

  route(contract.refreshToken, async (ctx, { body, request, reply }) => {
    const cookie = refreshCookieOf(request);
    const tokens = await refreshSession(ctx, body.token || cookie);
    if (!tokens) {
      // Another site's form arrives without the cookie, and must not clear it.
      if (cookie && !body.token) clearSessionCookies(reply);
      throw notSignedIn();
    }
    if (body.token) return tokens;

    // A script on the page must not be able to turn the cookie into a token.
    const { refresh_token, ...forScripts } = tokens;
    setSessionCookies(reply, refresh_token);
    return forScripts;
  }),

  route(contract.logout, async (ctx, { body, request, reply }) => {
    await signOut(ctx, {
      access: bearerTokenOf(request.headers.authorization),
      refresh: body.token || refreshCookieOf(request),
    });
    clearSessionCookies(reply);
    return {};
  }),
];
