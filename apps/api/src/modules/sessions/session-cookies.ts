import type { CookieSerializeOptions } from "@fastify/cookie";
import {
  API_PREFIX,
  REFRESH_COOKIE,
  REFRESH_TOKEN_SECONDS,
  SIGNED_IN_COOKIE,
} from "@ronda/contract";
import type { FastifyReply, FastifyRequest } from "fastify";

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

export function setSessionCookies(reply: FastifyReply, refreshToken: string) {
  reply.setCookie(REFRESH_COOKIE, refreshToken, SECRET);
  reply.setCookie(SIGNED_IN_COOKIE, "1", HINT);
}

export function clearSessionCookies(reply: FastifyReply) {
  reply.clearCookie(REFRESH_COOKIE, SECRET);
  reply.clearCookie(SIGNED_IN_COOKIE, HINT);
}
