import type { Language } from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { FastifyRequest } from "fastify";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { languageOf } from "../../platform/http/language";
import { actorOf } from "../accounts/accounts.queries";
import { sessions } from "./sessions.table";
import { accessToken } from "./tokens";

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
  const [session] = await ctx.db
    .select()
    .from(sessions)
    .where(eq(sessions.id, claims.sid));
  if (!session) return null;

  const user = await actorOf(ctx, session.userId);
  return {
    actor: { ...user, impersonatorId: session.impersonatorId, language },
    sessionId: session.id,
    expiresAt: claims.expiresAt,
  };
}

export async function identifyRequest(ctx: Context, request: FastifyRequest) {
  const token = bearerTokenOf(request.headers.authorization);
  return (await identify(ctx, token, languageOf(request)))?.actor ?? null;
}
