import type { Unplaced } from "../format";
import {
  cvesIn,
  joined,
  scoreOf,
  severityNamed,
  severityScored,
  textOf,
} from "../values";
import { children, childTexts, type XmlElement } from "../xml-element";

const CVE = /^CVE-\d{4}-\d{4,12}$/i;
const SCORED_LINE =
  /^[ \t]*(CVE-\d{4}-\d{4,12})[ \t]+([\d.]+)(?:[ \t]+(\S+))?/gim;
const HOST_NAME = /^(\*\.)?([a-z\d_-]{1,63}\.){1,20}[a-z][a-z\d-]{1,62}$/;

const keyed = (table: XmlElement, key: string) =>
  table.children.find(({ attributes }) => attributes.key === key);
const valueOf = (table: XmlElement, key: string) =>
  textOf(keyed(table, key)?.text);
const valuesOf = (table: XmlElement, key: string) =>
  childTexts(keyed(table, key), "elem");

const tablesIn = (element: XmlElement): XmlElement[] =>
  children(element, "table").flatMap((table) => [table, ...tablesIn(table)]);

/** One for each CVE that a script reports, or for a weakness that has none. */
export function scriptResults(script: XmlElement): Unplaced[] {
  const { id = "script", output = "" } = script.attributes;
  const tables = tablesIn(script);
  if (!tables.length)
    return [...output.matchAll(SCORED_LINE)].map(
      ([, cve = "", score, link]) => ({
        ...lookedUp(id, cve, score),
        references: [link],
      }),
    );

  return [script, ...tables].flatMap((table) => {
    // `vulners` lists exploits too, under ids that only contain a CVE's.
    const cve = valueOf(table, "id");
    if (cve && CVE.test(cve))
      return {
        ...lookedUp(id, cve, valueOf(table, "cvss")),
        evidence: [table.parent?.attributes.key],
      };
    const isVulnerable = /^(LIKELY )?VULNERABLE/.test(
      valueOf(table, "state") ?? "",
    );
    return isVulnerable ? tested(id, table, output) : [];
  });
}

function lookedUp(script: string, id: string, cvss: unknown): Unplaced {
  const cve = id.toUpperCase();
  const score = scoreOf(cvss);
  return {
    rule: `${script}:${cve}`,
    title: cve,
    cves: [cve],
    score,
    severity: severityScored(score),
  };
}

/** From a table of Nmap's `vulns` library. Many give a risk factor but no score. */
function tested(script: string, table: XmlElement, output: string): Unplaced[] {
  const title = valueOf(table, "title");
  const scores = keyed(table, "scores")?.children ?? [];
  const newest = scores.find(({ attributes }) => attributes.key?.includes("3"));
  const score = scoreOf(parseFloat((newest ?? scores[0])?.text ?? ""));
  const risk =
    valueOf(table, "risk_factor") ??
    output
      .slice(Math.max(0, output.indexOf(title ?? "")))
      .match(/Risk factor: (\w+)/)?.[1];
  const shared = {
    title,
    score,
    severity: score === undefined ? severityNamed(risk) : severityScored(score),
    description: joined(valuesOf(table, "description")),
    references: valuesOf(table, "refs"),
    evidence: [output],
  };
  const cves = cvesIn(table.attributes.key, valuesOf(table, "ids"));
  if (!cves.length) return [{ ...shared, rule: script, variant: title }];
  return cves.map((cve) => ({
    ...shared,
    rule: `${script}:${cve}`,
    cves: [cve],
  }));
}

export function certificateNames({ attributes }: XmlElement): string[] {
  if (attributes.id !== "ssl-cert") return [];
  const named = (attributes.output ?? "").matchAll(
    /(?:Subject: commonName=|DNS:)([^\s,/]+)/g,
  );
  const names = [...named].map(([, name = ""]) => name.toLowerCase());
  return [...new Set(names)].filter((name) => HOST_NAME.test(name));
}
