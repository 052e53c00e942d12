import { hostOf } from "../../../platform/outbound/http";
import type { Outbound } from "../../../platform/outbound/outbound";
import { writeEngineTarget } from "../engine-target";

type Ports = Outbound["ports"];

/** Where one web server listens. */
export interface Place {
  scheme: keyof Ports;
  host: string;
  port: number;
}

export function placeOf(url: URL, ports: Ports): Place {
  const scheme = url.protocol === "https:" ? "https" : "http";
  const host = hostOf(url).replace(/\.$/, "");
  return { scheme, host, port: Number(url.port || ports[scheme]) };
}

export const isSamePlace = (one: Place, other: Place) =>
  one.scheme === other.scheme &&
  one.host === other.host &&
  one.port === other.port;

/** The same URL, whether or not a default port was typed. */
export function frontPageOf({ scheme, host, port }: Place, ports: Ports): URL {
  const shown = port === ports[scheme] ? null : port;
  return new URL(writeEngineTarget({ scheme, host, port: shown }));
}

export const defaultPlaces = (host: string, ports: Ports): Place[] => [
  { scheme: "https", host, port: ports.https },
  { scheme: "http", host, port: ports.http },
];
