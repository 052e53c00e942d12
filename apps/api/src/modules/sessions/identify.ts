import type { Language } from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { FastifyRequest } from "fastify";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { languageOf } from "../../platform/http/language";
import { isShutOut } from "../../platform/staff-access";
import { actorInSession } from "../accounts/actors";
import { refreshCookieOf } from "./session-cookies";
import { endOfImpersonation, sessions, type Session } from "./sessions.table";
import { accessToken, refreshToken } from "./tokens";

export function bearerTokenOf(authorization: string | undefined): string {
  return /^Bearer +(\S+)$/i.exec(authorization ?? "")?.[1] ?? "";
}

/** The session is read each time, so an ended one stops working at once. */
export async function identify(
  ctx: Context,
  token: string,
  language: Language,
): Promise<{ actor: Actor; sessionId: string; expiresAt: Date } | null> {
  const claims = await accessToken.read(ctx, token);
  if (!claims) return null;
  const sessionId = claims.sid;
  const found = await actorInSession(ctx, sessionId);
  if (!found) return null;

  const { user, session } = found;
  const { impersonatorId } = session;
  const ends = [claims.expiresAt];
  if (impersonatorId) ends.push(endOfImpersonation(session));
  const expiresAt = new Date(Math.min(...ends.map(Number)));
  if (expiresAt <= ctx.now()) return null;

  // An admin has met the demands on their own account, not on this one.
  const hold = impersonatorId ? null : user.hold;
  return {
    actor: { ...user, hold, sessionId, impersonatorId, language },
    sessionId,
    expiresAt,
  };
}

export async function identifyRequest(ctx: Context, request: FastifyRequest) {
  const token = bearerTokenOf(request.headers.authorization);
  return (await identify(ctx, token, languageOf(request)))?.actor ?? null;
}

/** For a call that is open to anyone: the session that its sender is in. */
export async function sessionOfRequest(
  ctx: Context,
  request: FastifyRequest,
  givenRefreshToken?: string,
): Promise<Session | undefined> {
  const claims =
    (await accessToken.read(
      ctx,
      bearerTokenOf(request.headers.authorization),
    )) ??
    (await refreshToken.read(
      ctx,
      givenRefreshToken || refreshCookieOf(request),
    ));
  const found = claims && (await actorInSession(ctx, claims.sid));
  if (!found || isShutOut(ctx, { ...found.user, ...found.session }))
    return undefined;
  return findSession(ctx, claims.sid);
}

export async function findSession(ctx: Context, id: string) {
  const rows = await ctx.db.select().from(sessions).where(eq(sessions.id, id));
  return rows.at(0);
}
