import type { Coverage, Observation, Result } from "../../scans/observation";
import { DNS_CHECKS, SITE_CHECKS } from "./catalogue";
import type { Find } from "./discoveries";
import type { Examination } from "./examine";
import { hasAnswered, isSecure, type Site } from "./site";

const TOOL = "Ronda";

/**
 * What is found on a site with no HTTPS has a family apart. It closes when the
 * site has moved to HTTPS, even if port 80 has been silent since, whereas
 * silence closes nothing else.
 */
const beforeHttps = (family: string) => `${family}, before HTTPS`;

const SITE_FAMILIES = SITE_CHECKS.map(({ family }) => family);
const FAMILIES = [
  ...SITE_FAMILIES,
  ...SITE_FAMILIES.map(beforeHttps),
  ...DNS_CHECKS.map(({ family }) => family),
  ...(["certificate", "dns", "service"] satisfies Find["source"][]),
];

export type ExaminedSite = Examination & { site: Site };

/**
 * The target is always the bare host, and each port has its own coverage. So
 * however a target was typed, its results are the same ones.
 */
export function observationsOfSites(examined: ExaminedSite[]): Observation[] {
  return examined.flatMap(({ site, issues, finds, settled }) => {
    const { host, port, url } = site;
    const successor = examined.find(
      (other) => other.site.host === host && isSecure(other.site),
    );
    const hasMoved = !hasAnswered(site) && !successor?.site.doubt;
    const settledBefore = (hasMoved && successor?.settled) || settled;
    const isBefore = site.lacksHttps && !isSecure(site);
    return [
      ...issues.map((issue) => ({
        ...resultOf(host, issue),
        ...(isBefore && { family: beforeHttps(issue.family) }),
        port,
        protocol: "tcp",
        location: new URL(issue.path ?? "/", url).href,
      })),
      ...discoveriesOf(host, finds),
      coverageOf(host, [port], [...settled, ...settledBefore.map(beforeHttps)]),
    ];
  });
}

export const observationsOfDns = (
  host: string,
  { issues, finds, settled }: Examination,
): Observation[] => [
  ...issues.map((issue) => resultOf(host, issue)),
  ...discoveriesOf(host, finds),
  coverageOf(host, [], settled),
];

function resultOf(host: string, issue: Examination["issues"][number]): Result {
  const { rule, evidence, parameter, family } = issue;
  const { id, reference, ...facts } = rule;
  return {
    ...facts,
    type: "result",
    tool: TOOL,
    target: host,
    host,
    rule: id,
    references: [reference],
    evidence,
    parameter,
    family,
  };
}

const discoveriesOf = (target: string, finds: Find[]) =>
  finds.map((find): Observation => ({
    ...find,
    type: "discovery",
    tool: TOOL,
    target,
  }));

const coverageOf = (
  target: string,
  ports: number[],
  settled: string[],
): Coverage => ({
  type: "coverage",
  tool: TOOL,
  target,
  ports: ports.map((port) => ({ protocol: "tcp", from: port, to: port })),
  except: FAMILIES.filter((family) => !settled.includes(family)),
});
