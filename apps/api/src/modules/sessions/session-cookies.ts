import type { CookieSerializeOptions } from "@fastify/cookie";
import {
  API_PREFIX,
  REFRESH_COOKIE,
  REFRESH_TOKEN_SECONDS,
  SIGNED_IN_COOKIE,
} from "@ronda/contract";
import type { FastifyReply, FastifyRequest } from "fastify";
import { isBehindHttps } from "../../platform/config";
import type { Context } from "../../platform/context";

const HINT: CookieSerializeOptions = {
  path: "/",
  sameSite: "strict",
  secure: "auto",
  maxAge: REFRESH_TOKEN_SECONDS,
};

const SECRET = { ...HINT, path: API_PREFIX, httpOnly: true };

export function refreshCookieOf(request: FastifyRequest): string {
  return request.cookies[REFRESH_COOKIE] ?? "";
}

export function setSessionCookies(
  { config }: Context,
  reply: FastifyReply,
  refreshToken: string,
) {
  const secure = isBehindHttps(config) || "auto";
  reply.setCookie(REFRESH_COOKIE, refreshToken, { ...SECRET, secure });
  reply.setCookie(SIGNED_IN_COOKIE, "1", { ...HINT, secure });
}

export function clearSessionCookies(reply: FastifyReply) {
  reply.clearCookie(REFRESH_COOKIE, SECRET);
  reply.clearCookie(SIGNED_IN_COOKIE, HINT);
}
