import type { Localized } from "@ronda/domain";
import { Inconclusive } from "./check";
import { addressOf } from "./evidence";
import { headOf } from "./page-head";
import type { Reply } from "./prober";

/** Whole phrases, since a garage's front page may well speak of maintenance. */
const MAINTENANCE =
  /^(site )?maintenance$|(under|down for|undergoing) maintenance|maintenance mode|temporarily unavailable|sedang (dalam )?(pemeliharaan|perbaikan|maintenance)/i;

export const isOutage = ({ status }: Reply) =>
  status >= 500 || status === 429 || status === 408;

/** Says why, if a reply is not what the address usually serves. */
export function whyUnavailable(reply: Reply): Localized | null {
  const address = addressOf(reply.url);
  if (isOutage(reply)) return answeredWith(reply);
  const isStandIn =
    reply.headers["cf-mitigated"] === "challenge" ||
    MAINTENANCE.test(headOf(reply).title);
  if (!isStandIn) return null;
  return {
    en: `${address} shows a maintenance page or a challenge.`,
    id: `${address} menampilkan halaman pemeliharaan atau verifikasi pengunjung.`,
  };
}

export const answeredWith = ({ url, status }: Reply): Localized => ({
  en: `${addressOf(url)} answered with status ${status}.`,
  id: `${addressOf(url)} menjawab dengan status ${status}.`,
});

export const ledAway = (from: URL, to: URL): Localized => ({
  en: `${addressOf(from)} redirects to ${to.origin}, which is outside this scan.`,
  id: `${addressOf(from)} mengalihkan ke ${to.origin}, yang berada di luar pemindaian ini.`,
});

export function requireAvailable(reply: Reply): Reply {
  const why = whyUnavailable(reply);
  if (why) throw new Inconclusive(why);
  return reply;
}
