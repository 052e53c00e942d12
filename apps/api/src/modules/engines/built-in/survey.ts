import { OutboundError } from "../../../platform/outbound/outbound-error";
import { isBlocked, isDenied, turnedAway } from "./blocked";
import { detourOf } from "./detour";
import { frontPageOf, isSamePlace, type Place } from "./place";
import type { Prober } from "./prober";
import { hasAnswered, isSecure, type Site } from "./site";
import { answeredWith, whyUnavailable } from "./unavailable";
import { visit, type Visit } from "./visit";

/** What a TLS port answers to plain HTTP. */
const BAD_REQUEST = 400;

interface Leave {
  /** Only a site's owner may have more than its front page asked for. */
  isOwner: boolean;
}

/** Visits the front pages of one host, and of the sites that they end at. */
export async function survey(
  prober: Prober,
  places: Place[],
  leave: Leave,
): Promise<Site[]> {
  const sites: Site[] = [];
  for (const place of places) sites.push(await openSite(prober, place, leave));

  const lacksHttps =
    sites.some((site) => isSecure(site) && !hasAnswered(site)) &&
    sites.some((site) => !site.doubt && staysPlain(site));
  const isWellOnHttps = sites.some(
    (site) => isSecure(site) && !site.doubt && !detourOf(site),
  );
  for (const site of [...sites]) {
    site.isShut = isWellOnHttps && refuses(site);
    site.lacksHttps = lacksHttps;
    const end = site.failure ? null : site.replies.at(-1)?.place;
    if (end && !sites.some((known) => isSamePlace(known, end)))
      sites.push(await openSite(prober, end, leave));
  }
  return sites;
}

const refuses = (site: Site) =>
  !hasAnswered(site) && site.failure?.reason === "connection_refused";

const staysPlain = ({ replies }: Site) =>
  replies.every(
    ({ place, headers }) =>
      !isSecure(place) && !/^https:/i.test(headers.location ?? ""),
  );

export async function openSite(
  prober: Prober,
  place: Place,
  leave: Leave,
): Promise<Site> {
  const url = frontPageOf(place, prober.ports);
  const site = { ...place, url, lacksHttps: false, isShut: false };
  try {
    const handshake = isSecure(place) ? await prober.handshake(place) : null;
    const visited = await visit(prober, url);
    const doubt = await doubtOf(prober, visited, leave);
    return { ...site, ...visited, handshake, doubt };
  } catch (failure) {
    if (!(failure instanceof OutboundError)) throw failure;
    const doubt = failure.text;
    return { ...site, replies: [], handshake: null, failure, doubt };
  }
}

async function doubtOf(
  prober: Prober,
  { replies, failure }: Visit,
  { isOwner }: Leave,
) {
  const last = replies.at(-1);
  if (failure || !last) return failure?.text ?? null;
  if (last.status === BAD_REQUEST) return answeredWith(last);
  const why = whyUnavailable(last);
  if (why || !isDenied(last)) return why;
  try {
    return isOwner && !(await isBlocked(prober, last))
      ? null
      : turnedAway(last);
  } catch (error) {
    if (error instanceof OutboundError) return turnedAway(last);
    throw error;
  }
}
