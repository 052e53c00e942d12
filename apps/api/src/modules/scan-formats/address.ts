import { storableText } from "@ronda/domain";
import { isIPv6 } from "node:net";
import { domainToASCII } from "node:url";
import { portOf, textOf } from "./values";

export interface Address {
  host: string;
  port?: number;
}

const MAX_HOST = 253;
const SCHEME_PORTS = new Map([
  ["http", 80],
  ["https", 443],
  ["ws", 80],
  ["wss", 443],
]);

/** Of a URL, `host:port` or a host. Scanners report URLs that `new URL` refuses. */
export function addressOf(value: unknown): Address | undefined {
  const [, scheme = "", authority = ""] =
    textOf(value)?.match(/^(?:([a-z][a-z\d+.-]*):\/\/)?([^/\\?#]*)/i) ?? [];
  const place = authority.slice(authority.lastIndexOf("@") + 1);
  const [, name = "", port] = isIPv6(place)
    ? [place, `[${place}]`]
    : (place.match(/^(\[[^\]]*\]|[^:]*)(?::(.+))?/) ?? []);
  const short = name.slice(0, MAX_HOST);
  const host = (domainToASCII(short) || short.toLowerCase()).replace(
    /^\[|[\].]$/g,
    "",
  );
  if (!host) return undefined;
  return {
    host: storableText(host),
    port: port ? portOf(port) : SCHEME_PORTS.get(scheme.toLowerCase()),
  };
}

export const hostOf = (value: unknown) => addressOf(value)?.host;

/** The names that are not `host` itself. */
export const aliasesOf = (host: string | undefined, names: unknown[]) => [
  ...new Set(
    names.flatMap((name) => hostOf(name) ?? []).filter((one) => one !== host),
  ),
];

/** A web tool's target. */
export function siteOf({ host, port }: Address): string {
  if (!port) return host;
  return `${host.includes(":") ? `[${host}]` : host}:${port}`;
}

/** The sites that a typed target means. With no scheme or port, it means both usual ones. */
export function sitesOf(target: string | null): string[] {
  const address = addressOf(target);
  if (!address) return [];
  const ports = address.port ? [address.port] : [443, 80];
  return ports.map((port) => siteOf({ ...address, port }));
}
