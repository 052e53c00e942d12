import "@fastify/cookie";
import {
  DEFAULT_LANGUAGE,
  isLanguage,
  LANGUAGE_COOKIE,
  type Language,
} from "@ronda/domain";
import type { FastifyRequest } from "fastify";

/**
 * An `Accept-Language` of exactly `en` or `id` is a choice, as a tab sends it.
 * Any other is a browser's default, which the language cookie outranks.
 */
export function languageOf(request: FastifyRequest): Language {
  const header = request.headers["accept-language"]?.toLowerCase() ?? "";
  const accepted = header
    .split(",")
    .map((range) => range.trim().split(/[-;]/)[0]);
  // A request refused for its URL never has its cookies parsed.
  const cookie = request.cookies?.[LANGUAGE_COOKIE];
  return [header, cookie, ...accepted].find(isLanguage) ?? DEFAULT_LANGUAGE;
}
