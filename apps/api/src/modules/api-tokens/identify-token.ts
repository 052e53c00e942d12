import { eq } from "drizzle-orm";
import type { FastifyRequest } from "fastify";
import type { Actor } from "../../platform/actor";
import { bearerSecret } from "../../platform/bearer-secret";
import type { Context } from "../../platform/context";
import { Refusal } from "../../platform/errors";
import { languageOf } from "../../platform/http/language";
import { networkOf } from "../../platform/http/network";
import { limitHourly } from "../../platform/rate-limit";
import { addSeconds, MINUTE } from "../../platform/time";
import { users } from "../accounts/accounts.table";
import { actorsWhere } from "../accounts/actors";
import { apiTokens, type ApiTokenRow } from "./api-tokens.table";

export const tokenSecret = bearerSecret("ronda_pat_");

const BAD_TOKENS_AN_HOUR = 100;
const USE_NOTED_EVERY_SECONDS = 5 * MINUTE;

/**
 * Null if the request bears no API token. The token and its owner are read on
 * every call, so it never does more than they may do now.
 */
export async function identifyToken(
  ctx: Context,
  request: FastifyRequest,
): Promise<Actor | null> {
  const digest = tokenSecret.digestIn(request);
  if (!digest) return null;
  const [token] = await ctx.db
    .select()
    .from(apiTokens)
    .where(eq(apiTokens.digest, digest));
  const isLive = token && token.expiresAt > ctx.now();
  const [owner] = isLive
    ? await actorsWhere(ctx, eq(users.id, token.userId))
    : [];
  if (!token || !owner) {
    // Good tokens pass regardless: hosted CI runners share their addresses.
    const counter = `bad tokens ${networkOf(request.ip)}`;
    await limitHourly(ctx, counter, BAD_TOKENS_AN_HOUR);
    throw new Refusal(401, "invalid_token", INVALID_TOKEN);
  }
  await noteUse(ctx, token);
  return { ...owner, tokenScopes: token.scopes, language: languageOf(request) };
}

async function noteUse(ctx: Context, { id, lastUsedAt }: ApiTokenRow) {
  const now = ctx.now();
  if (lastUsedAt && now < addSeconds(lastUsedAt, USE_NOTED_EVERY_SECONDS))
    return;
  await ctx.db
    .update(apiTokens)
    .set({ lastUsedAt: now })
    .where(eq(apiTokens.id, id));
}

const INVALID_TOKEN = {
  en: "This API token is mistyped, expired or revoked, or its owner has lost access.",
  id: "Token API ini salah ketik, kedaluwarsa, atau telah dicabut, atau pemiliknya tidak lagi memiliki akses.",
};
