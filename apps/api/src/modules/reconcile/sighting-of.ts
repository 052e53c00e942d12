import { inLanguage, storableText } from "@ronda/domain";
import { isIP } from "node:net";
import { digestOf } from "../../platform/digest";
import type { Result, ResultDetails } from "../scans/observation";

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
  const { tool, rule, target, severity, host, port, protocol, title } = result;
  const { location, matcher, parameter, method, variant } = result;
  const identity = [
    projectId,
    tool,
    rule,
    host,
    port,
    protocol,
    location,
    matcher,
    parameter,
    method,
    result.package,
    variant,
  ];
  const asset = shortOrNull(host ?? target);
  const given = [...(asset ? [asset] : []), ...(result.aliases ?? [])];
  const names = [...new Set(given.map((name) => short(name.toLowerCase())))];
  const cves = [...new Set(result.cves)];

  const sighting = {
    tool: short(tool),
    rule: short(rule),
    target: target ? targetKey(target) : null,
    fingerprint: digestOf(JSON.stringify(identity)),
    differsBy: result.differsBy ?? null,
    family: result.family ?? null,
    port: port ?? null,
    protocol: shortOrNull(protocol),
    names,
    package: shortOrNull(result.package),
    cves,
    severity,
    score: result.score ?? null,
    details: detailsOf(result),
    digest: digestOf(JSON.stringify(result)),
  };
  const facts = {
    title: short(inLanguage(title, "en")),
    indonesianTitle: typeof title === "string" ? null : short(title.id),
    severity,
    asset,
    names,
    address: addressAmong(names),
    port: sighting.port,
    location: shortOrNull(location),
    particulars: shortOrNull(
      [method, parameter, matcher].filter(Boolean).join(" · "),
    ),
    package: sighting.package,
    cves,
    weakness: result.weakness ?? null,
  };
  return { sighting, facts };
}

const detailsOf = (result: Result): ResultDetails => ({
  title: result.title,
  description: result.description,
  remediation: result.remediation,
  evidence: result.evidence,
  references: result.references,
  weakness: result.weakness,
  vector: result.vector,
  line: result.line,
  version: result.version,
  fixedVersion: result.fixedVersion,
  host: result.host,
  port: result.port,
  protocol: result.protocol,
  location: result.location,
  matcher: result.matcher,
  parameter: result.parameter,
  method: result.method,
  package: result.package,
});
