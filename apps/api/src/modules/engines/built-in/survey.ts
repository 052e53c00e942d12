import { OutboundError } from "../../../platform/outbound/outbound-error";
import { frontPageOf, isSamePlace, type Place } from "./place";
import type { Prober } from "./prober";
import { hasAnswered, isSecure, type Site } from "./site";
import { answeredWith, whyUnavailable } from "./unavailable";
import { visit, type Visit } from "./visit";

/** What a TLS port answers to plain HTTP. */
const BAD_REQUEST = 400;

/** Visits the front pages of one host, and of the sites that they end at. */
export async function survey(prober: Prober, places: Place[]): Promise<Site[]> {
  const sites: Site[] = [];
  for (const place of places) sites.push(await openSite(prober, place));

  const lacksHttps =
    sites.some((site) => isSecure(site) && !hasAnswered(site)) &&
    sites.some((site) => !site.doubt && staysPlain(site));
  for (const site of [...sites]) {
    site.lacksHttps = lacksHttps;
    const end = site.failure ? null : site.replies.at(-1)?.place;
    if (end && !sites.some((known) => isSamePlace(known, end)))
      sites.push(await openSite(prober, end));
  }
  return sites;
}

const staysPlain = ({ replies }: Site) =>
  replies.every(
    ({ place, headers }) =>
      !isSecure(place) && !/^https:/i.test(headers.location ?? ""),
  );

async function openSite(prober: Prober, place: Place): Promise<Site> {
  const url = frontPageOf(place, prober.ports);
  const site = { ...place, url, lacksHttps: false };
  try {
    const handshake = isSecure(place) ? await prober.handshake(place) : null;
    const visited = await visit(prober, url);
    return { ...site, ...visited, handshake, doubt: doubtOf(visited) };
  } catch (failure) {
    if (!(failure instanceof OutboundError)) throw failure;
    const doubt = failure.text;
    return { ...site, replies: [], handshake: null, failure, doubt };
  }
}

function doubtOf({ replies, failure }: Visit) {
  const last = replies.at(-1);
  if (failure || !last) return failure?.text ?? null;
  return last.status === BAD_REQUEST
    ? answeredWith(last)
    : whyUnavailable(last);
}
