import { inLanguage, storableText } from "@ronda/domain";
import { isIP } from "node:net";
import { digestOf } from "../../platform/digest";
import type { Result } from "../scans/observation";

/** Columns are cut to fit their indexes and lists. `details` keeps the whole. */
const SHORT = 500;
const short = (text: string) => storableText(text.slice(0, SHORT));
const shortOrNull = (text: string | null | undefined) =>
  text ? short(text) : null;

/** A target as it is stored. A long one ends in its digest, so that two never become one. */
export const targetKey = (target: string) =>
  target.length > SHORT
    ? short(target) + digestOf(target)
    : storableText(target);

/** PostgreSQL takes no zone, as in `fe80::1%eth0`. */
export const addressAmong = (names: string[]) =>
  names.find((name) => isIP(name) && !name.includes("%")) ?? null;

export type Seen = ReturnType<typeof sightingOf>;

/** A result as rows hold it: its sighting's columns, and a new vulnerability's. */
export function sightingOf(projectId: string, result: Result) {
  const {
    type,
    tool,
    rule,
    target,
    variant,
    severity,
    score,
    family,
    ...rest
  } = result;
  const { cves: allCves = [], aliases = [], differsBy, ...details } = rest;
  const { host, port, protocol, location, matcher, parameter, method } =
    details;
  const identity = [
    tool,
    rule,
    host,
    port,
    protocol,
    location,
    matcher,
    parameter,
    method,
    details.package,
    variant,
  ];

  const asset = shortOrNull(host ?? target);
  const names = [
    ...new Set(
      [asset ?? [], aliases].flat().map((name) => short(name.toLowerCase())),
    ),
  ];
  const shared = {
    severity,
    names,
    port: port ?? null,
    package: shortOrNull(details.package),
    cves: [...new Set(allCves)],
  };
  const { title } = details;

  return {
    sighting: {
      ...shared,
      tool: short(tool),
      rule: short(rule),
      target: target ? targetKey(target) : null,
      fingerprint: digestOf(JSON.stringify([projectId, identity])),
      differsBy: differsBy ?? null,
      family: family ?? null,
      protocol: shortOrNull(protocol),
      score: score ?? null,
      details,
      digest: digestOf(
        JSON.stringify([type, target, severity, score, family, rest]),
      ),
    },
    facts: {
      ...shared,
      title: short(inLanguage(title, "en")),
      indonesianTitle: typeof title === "string" ? null : short(title.id),
      asset,
      address: addressAmong(names),
      location: shortOrNull(location),
      particulars: shortOrNull(
        [method, parameter, matcher].filter(Boolean).join(" · "),
      ),
      weakness: details.weakness ?? null,
    },
  };
}
