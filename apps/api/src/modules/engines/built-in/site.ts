import type { Localized } from "@ronda/domain";
import { redirectOf } from "../../../platform/outbound/http";
import type { Handshake } from "../../../platform/outbound/tls";
import { Inconclusive } from "./check";
import { detourOf } from "./detour";
import { isHtml } from "./page-head";
import { isSamePlace, type Place } from "./place";
import type { Reply } from "./prober";
import type { Visit } from "./visit";

/** What a visit to one front page showed. */
export interface Site extends Place, Visit {
  url: URL;
  handshake: Handshake | null;
  /** Why the front page is nothing to judge by. */
  doubt: Localized | null;
  /** Both of its host's ports were tried, and only plain HTTP answers. */
  lacksHttps: boolean;
  /** A plain port that refuses connections, while its host is well on HTTPS. */
  isShut: boolean;
}

export const isSecure = ({ scheme }: Place) => scheme === "https";

export const hasAnswered = ({ handshake, replies }: Site) =>
  !!handshake || replies.length > 0;

export function requireUp({ doubt }: Site) {
  if (doubt) throw new Inconclusive(doubt);
}

/** With the server's own certificate. */
export function handshakeOf(site: Site) {
  const { handshake } = site;
  const certificate = handshake?.chain[0];
  if (handshake && certificate) return { ...handshake, certificate };
  throw new Inconclusive(
    site.doubt ?? {
      en: `${site.url.origin} sent no certificate.`,
      id: `${site.url.origin} tidak mengirim sertifikat.`,
    },
  );
}

/** Those that came from the site itself, and not from where it redirects to. */
export function ownReplies(site: Site): Reply[] {
  requireUp(site);
  return site.replies.filter(({ place }) => isSamePlace(place, site));
}

/** Its front page is up, and has not moved to another site. */
export function servesPage(site: Site): boolean {
  const last = site.replies.at(-1);
  if (site.doubt || !last) return false;
  return !redirectOf(last) && isSamePlace(last.place, site);
}

/** The front page, or nothing if it has moved. It throws if that is not known. */
export function pagesOf(site: Site): Reply[] {
  const doubt = site.doubt ?? detourOf(site);
  if (doubt) throw new Inconclusive(doubt);
  return servesPage(site) ? site.replies.slice(-1) : [];
}

/** The front page, if a browser would render it. */
export const documentsOf = (site: Site) => pagesOf(site).filter(isHtml);

export const hasPage = (site: Site) => pagesOf(site).length > 0;
export const hasDocument = (site: Site) => documentsOf(site).length > 0;
