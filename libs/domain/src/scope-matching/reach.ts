import ipaddr from "ipaddr.js";
import type { AssetType } from "../asset";
import { addressesIn } from "./identifier";
import { isInRange, type IpRange } from "./ip-range";
import { narrownessOf, readPatterns, type Pattern } from "./pattern";
import { readIp, SCHEME } from "./target";
import { fitsHost, hostExpression } from "./wildcards";

interface Inventoried {
  name: string;
  assetType: AssetType;
}

/** Where a scanner found something. `names` are in lower case. */
interface Place {
  names: string[];
  address: string | null;
  port: number | null;
}

/** One way to be on an asset, in terms that a database can match. */
export type Reach = { port?: number } & (
  { name: string } | { expression: string } | { first: string; last: string }
);

/** For any other type, an address with a path names a repository or an image, and not its host. */
const SITES: AssetType[] = ["web", "wildcard", "api"];

const HOST_NAME = /^[\w.-]+$/;

export function reachOf(asset: Inventoried): Reach[] {
  const byHost = patternsOf(asset).map(({ host, port }): Reach => {
    if (!Array.isArray(host)) return { port, ...endsOf(host) };
    const name = host.join(".");
    return name.includes("*")
      ? { port, expression: hostExpression(host) }
      : { port, name };
  });
  return [...namesOf(asset).map((name) => ({ name })), ...byHost];
}

/** Of the assets whose reach takes in a place, the one that names it most closely. */
export function closestAsset<Asset extends Inventoried>(
  assets: Asset[],
  place: Place,
): Asset | undefined {
  const matches = assets.flatMap((asset) => {
    const isNamed = namesOf(asset).some((name) => place.names.includes(name));
    const fits = patternsOf(asset).filter((one) => takesIn(one, place));
    return [...fits.map(closenessOf), ...(isNamed ? [EXACT] : [])].map(
      (closeness) => ({ asset, closeness }),
    );
  });
  return matches.sort((a, b) => b.closeness - a.closeness)[0]?.asset;
}

const EXACT = 1000;

/** The host on its port, then the host, then wildcards and ranges by their width. */
function closenessOf(pattern: Pattern): number {
  const [host = 0] = narrownessOf(pattern);
  const isExact = host === Infinity || host === 0;
  return (isExact ? EXACT - 0.25 : host) + (pattern.port ? 0.5 : 0);
}

function takesIn({ host, port }: Pattern, place: Place): boolean {
  if (port && place.port !== null && port !== place.port) return false;
  if (!Array.isArray(host)) return isInRange(host, readIp(place.address ?? ""));
  return place.names.some(
    (name) =>
      HOST_NAME.test(name) && !readIp(name) && fitsHost(host, name.split(".")),
  );
}

function namesOf({ name }: Inventoried): string[] {
  const written = [name.trim(), ...addressesIn(name)];
  const spellings = written.flatMap((one) => [one, one.replace(SCHEME, "")]);
  return [...new Set(spellings.map((one) => one.toLowerCase()))];
}

function patternsOf({ name, assetType }: Inventoried): Pattern[] {
  return addressesIn(name)
    .flatMap(readPatterns)
    .filter(({ segments }) => SITES.includes(assetType) || !segments.length);
}

function endsOf({ family, first, last }: IpRange) {
  const length = family === "ipv4" ? 4 : 16;
  const write = (value: bigint) =>
    ipaddr
      .fromByteArray(
        Array.from({ length }, (_, index) =>
          Number((value >> BigInt(8 * (length - 1 - index))) & 255n),
        ),
      )
      .toString();
  return { first: write(first), last: write(last) };
}
