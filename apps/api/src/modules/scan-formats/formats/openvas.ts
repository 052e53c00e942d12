import { aliasesOf, hostOf } from "../address";
import { unknownFormat } from "../failures";
import { RECORD, type Unplaced, type XmlFormat } from "../format";
import {
  cvesIn,
  joined,
  portOf,
  scoreOf,
  severityNamed,
  severityScored,
  textOf,
} from "../values";
import { child, children, childText, type XmlElement } from "../xml-element";

const tool = "OpenVAS";

/** The letters of a report filter's `levels`, which are its results' families. */
const LEVELS = {
  critical: "h",
  high: "h",
  medium: "m",
  low: "l",
  informational: "g",
};

export const openVas: XmlFormat = {
  format: "openvas",
  roots: ["report", "get_reports_response"],
  containers: ["report", "results", "ports"],
  start(typed) {
    const hosts = new Set<string>();
    const unfinished = new Set<string>();
    let isReport = false;
    let isWhole = true;
    let records = 0;
    let levels: string | undefined;

    return function* (element) {
      const { name, parent, text } = element;
      if (name === "result" && parent?.name === "results") {
        records++;
        yield RECORD;
        const result = resultOf(element);
        if (result.host) hosts.add(result.host);
        const target = result.host ?? hostOf(typed) ?? null;
        yield { type: "result", tool, target, ...result };
      } else if (name === "host" || name === "host_end") {
        const host = hostOf(
          childText(element, "ip") ?? childText(element, "host"),
        );
        if (host) hosts.add(host);
        if (host && child(element, "end")?.text === "") unfinished.add(host);
      } else if (name === "results") {
        isReport = true;
        isWhole &&= !(Number(element.attributes.start) > 1);
      } else if (name === "scan_run_status") {
        isReport = true;
        isWhole &&= text.trim() === "Done";
      } else if (name === "result_count") {
        // An export of one page holds fewer results than its filter matches.
        isWhole &&= !(Number(childText(element, "filtered")) > records);
      } else if (name === "filters") {
        levels = childText(element, "term")?.match(/\blevels=(\w+)/)?.[1];
      } else if (!parent) {
        if (!isReport) throw unknownFormat("XML");
        const except = [..."hmlg"].filter(
          (one) => levels?.includes(one) === false,
        );
        for (const target of hosts.size ? hosts : [hostOf(typed)])
          if (target && isWhole && !unfinished.has(target))
            yield { type: "coverage", tool, target, except };
      }
    };
  },
};

function resultOf(result: XmlElement): Unplaced {
  const test = child(result, "nvt");
  const tags = tagsOf(childText(test, "tags"));
  const host = hostOf(childText(result, "host"));
  const hostName = childText(child(result, "host"), "hostname");
  const [, port, protocol] =
    childText(result, "port")?.match(/\b(\d{1,5})\/(\w+)/) ?? [];
  const references = (type: string) =>
    children(child(test, "refs"), "ref")
      .filter(({ attributes }) => attributes.type?.toLowerCase() === type)
      .map(({ attributes }) => attributes.id);
  const output = childText(result, "description");
  const threat = childText(result, "threat");
  const score = scoreOf(
    childText(result, "severity") ?? childText(test, "cvss_base"),
  );
  const severity = threat ? severityNamed(threat) : severityScored(score);

  return {
    rule: textOf(test?.attributes.oid),
    host,
    aliases: aliasesOf(host, [hostName]),
    port: portOf(port),
    protocol: protocol?.toLowerCase(),
    differsBy: joined([hostName, output]),
    family: LEVELS[severity],
    title: childText(test, "name") ?? childText(result, "name"),
    severity,
    score,
    vector: textOf(tags.get("cvss_base_vector")),
    description: joined(
      ["summary", "insight", "impact", "affected"].map((key) => tags.get(key)),
    ),
    remediation: childText(test, "solution") ?? textOf(tags.get("solution")),
    evidence: [output],
    references: [...references("url"), childText(test, "xref")],
    cves: cvesIn(references("cve"), childText(test, "cve")),
  };
}

/** From `summary=…|insight=…`. */
const tagsOf = (text = "") =>
  new Map(
    text.split(/\|(?=\w+=)/).map((tag) => {
      const at = tag.indexOf("=");
      return [tag.slice(0, at), tag.slice(at + 1)];
    }),
  );
