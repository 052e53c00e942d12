import type { PassiveCheck, Rule } from "../check";
import { detourOf } from "../detour";
import { exchange } from "../evidence";
import { cookiesOf, type Cookie } from "../set-cookie";
import { ownReplies, type Site } from "../site";
import { notHttpOnly, notSameSite, notSecure } from "./cookies.rules";

const MAX_COOKIES = 50;
const MAX_NAME = 100;
const FLAGS = ["Secure", "HttpOnly", "SameSite"];
/** A page's scripts read such a cookie by design. */
const FORGERY_TOKEN = /[cx]srf/i;

function isRemoval({ attributes }: Cookie, now: Date): boolean {
  const maxAge = attributes.get("max-age") ?? "";
  if (/^-?\d+$/.test(maxAge)) return Number(maxAge) <= 0;
  return Date.parse(attributes.get("expires") ?? "") < now.getTime();
}

function* rulesBrokenBy({ name, attributes }: Cookie): Iterable<Rule> {
  const shown = name.slice(0, MAX_NAME);
  if (!attributes.has("secure")) yield notSecure(shown);
  if (!attributes.has("httponly") && !FORGERY_TOKEN.test(name))
    yield notHttpOnly(shown);
  if (!/^(lax|strict)$/i.test(attributes.get("samesite") ?? ""))
    yield notSameSite(shown);
}

function evidenceOf({ name, attributes, reply }: Cookie): string {
  const flags = FLAGS.flatMap((flag) => {
    const value = attributes.get(flag.toLowerCase());
    return value === undefined ? [] : flag + (value && `=${value}`);
  });
  return exchange(reply, [`Set-Cookie: ${name}=…`, ...flags].join("; "));
}

export const cookies: PassiveCheck<Site> = {
  family: "cookies",
  name: { en: "Cookies", id: "Cookie" },
  praise: {
    en: "The front page sets no unprotected cookie.",
    id: "Halaman depan tidak memasang cookie tanpa perlindungan.",
  },
  doubtAbout: detourOf,
  *run(site, { now }) {
    const kept = cookiesOf(ownReplies(site))
      .filter((cookie) => !isRemoval(cookie, now()))
      .slice(0, MAX_COOKIES);
    for (const cookie of kept) {
      for (const rule of rulesBrokenBy(cookie))
        yield { rule, parameter: cookie.name, evidence: evidenceOf(cookie) };
    }
  },
};
