import * as contract from "@ronda/contract";
import { notSignedIn } from "../../platform/errors";
import { done, route } from "../../platform/http/route";
import { endDevice } from "./devices";
import { endSession, endSessionsOf } from "./end-session";
import { sessionOfRequest } from "./identify";
import { refreshSession } from "./refresh-session";
import {
  clearSessionCookies,
  refreshCookieOf,
  setSessionCookies,
} from "./session-cookies";
import { signIn } from "./sign-in";
import { signingIn } from "./start-session";

export const sessionRoutes = [
  route(contract.signIn, (ctx, call) =>
    signingIn(ctx, call, (visitor) => signIn(ctx, visitor, call.body)),
  ),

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
    setSessionCookies(ctx, reply, refresh_token);
    return forScripts;
  }),

  route(contract.logout, async (ctx, { body, request, reply }) => {
    const session = await sessionOfRequest(ctx, request, body.token);
    if (session) await endSession(ctx, session.id, "signed_out");
    // During an impersonation the cookies are the admin's.
    if (!session?.impersonatorId) clearSessionCookies(reply);
    return {};
  }),

  route(contract.endDevice, (ctx, { actor, params }) =>
    done(endDevice(ctx, actor, params.id)),
  ),

  route(contract.endOtherDevices, (ctx, { actor }) =>
    done(endSessionsOf(ctx, [actor.id], "ended_elsewhere", actor.sessionId)),
  ),
];
