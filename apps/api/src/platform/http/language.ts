import "@fastify/cookie";
import {
  DEFAULT_LANGUAGE,
  isLanguage,
  LANGUAGE_COOKIE,
  type Language,
} from "@ronda/domain";
import type { FastifyRequest } from "fastify";

/** The language cookie, else the first of ours in `Accept-Language`. */
export function languageOf(request: FastifyRequest): Language {
  const accepted = (request.headers["accept-language"] ?? "")
    .toLowerCase()
    .split(",")
    .map((range) => range.trim().split(/[-;]/)[0]);
  // A request refused for its URL never has its cookies parsed.
  const chosen = request.cookies?.[LANGUAGE_COOKIE];
  return [chosen, ...accepted].find(isLanguage) ?? DEFAULT_LANGUAGE;
}
